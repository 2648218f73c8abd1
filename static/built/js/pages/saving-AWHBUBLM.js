import{c as a}from"./chunk-WVR6YPYY.js";import"./chunk-6RNGCHFO.js";import"./chunk-2UCPDA2M.js";export{a as safeguardGames};
