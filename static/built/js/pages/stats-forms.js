import"./chunk-CLX6T4LQ.js";import"./chunk-ARRAZOZA.js";import"./chunk-C7KTIZB4.js";import"./chunk-2UCPDA2M.js";
