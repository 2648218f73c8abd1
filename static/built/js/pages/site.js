import"./chunk-2EEVFL3S.js";import"./chunk-UDAG6XXF.js";import"./chunk-ZEHEWV7V.js";import"./chunk-JO2VVX3X.js";import"./chunk-2UCPDA2M.js";
