import"./chunk-2J46GIXU.js";import"./chunk-Z6MUIIDR.js";import"./chunk-CLI6JUQP.js";import"./chunk-2UCPDA2M.js";
