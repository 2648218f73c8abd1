import"./chunk-OTX6JN3R.js";import"./chunk-YZEA5ZFH.js";import"./chunk-TD6DOHLO.js";import"./chunk-JO2VVX3X.js";import"./chunk-2UCPDA2M.js";
