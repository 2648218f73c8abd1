import{a,b}from"./chunk-DVAD7GNZ.js";import"./chunk-2UCPDA2M.js";export{b as register,a as releases};
