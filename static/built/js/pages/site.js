import"./chunk-FAJPBMH4.js";import"./chunk-MPER5LZD.js";import"./chunk-BC3JTZUZ.js";import"./chunk-JO2VVX3X.js";import"./chunk-2UCPDA2M.js";
