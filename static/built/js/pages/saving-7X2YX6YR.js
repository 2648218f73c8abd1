import{c as a}from"./chunk-QIAJS4NY.js";import"./chunk-6RNGCHFO.js";import"./chunk-2UCPDA2M.js";export{a as safeguardGames};
