import"./chunk-27B7GLJ4.js";import"./chunk-6OH57N4G.js";import"./chunk-2GYSAB3G.js";import"./chunk-JO2VVX3X.js";import"./chunk-2UCPDA2M.js";
