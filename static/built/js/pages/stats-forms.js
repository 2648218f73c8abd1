import"./chunk-ERF4ROTU.js";import"./chunk-EFEFO3MZ.js";import"./chunk-HQ6YAVUF.js";import"./chunk-2UCPDA2M.js";
