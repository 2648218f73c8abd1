import"./chunk-5VCHP2MF.js";import"./chunk-WLASII74.js";import"./chunk-TBJVZCFJ.js";import"./chunk-JO2VVX3X.js";import"./chunk-2UCPDA2M.js";
