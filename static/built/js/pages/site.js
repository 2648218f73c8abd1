import"./chunk-3YW6SLXH.js";import"./chunk-ZRJPX6OP.js";import"./chunk-5RYKKKXN.js";import"./chunk-JO2VVX3X.js";import"./chunk-2UCPDA2M.js";
