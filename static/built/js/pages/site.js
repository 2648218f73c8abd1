import"./chunk-3DIXYNRI.js";import"./chunk-POU2DEHX.js";import"./chunk-6HXCCNJ7.js";import"./chunk-JO2VVX3X.js";import"./chunk-2UCPDA2M.js";
