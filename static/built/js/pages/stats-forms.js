import"./chunk-YPBU45VQ.js";import"./chunk-D5JDLWGO.js";import"./chunk-C7KTIZB4.js";import"./chunk-2UCPDA2M.js";
