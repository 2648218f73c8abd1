import{c as a}from"./chunk-PSHTIYQM.js";import"./chunk-HLWMAD72.js";import"./chunk-2UCPDA2M.js";export{a as safeguardGames};
