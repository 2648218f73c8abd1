import"./chunk-2CXGG24R.js";import"./chunk-EVYYPOWF.js";import"./chunk-C7KTIZB4.js";import"./chunk-2UCPDA2M.js";
