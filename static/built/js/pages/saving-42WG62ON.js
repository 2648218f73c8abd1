import{c as a}from"./chunk-QYBWGFU2.js";import"./chunk-YGIBLHKP.js";import"./chunk-2UCPDA2M.js";export{a as safeguardGames};
