import"./chunk-Y4XNX45X.js";import"./chunk-BB32QOZI.js";import"./chunk-C7KTIZB4.js";import"./chunk-2UCPDA2M.js";
