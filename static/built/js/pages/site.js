import"./chunk-ABV57T4Q.js";import"./chunk-ZRJPX6OP.js";import"./chunk-5RYKKKXN.js";import"./chunk-JO2VVX3X.js";import"./chunk-2UCPDA2M.js";
