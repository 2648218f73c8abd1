import{c as a}from"./chunk-QJNNALPZ.js";import"./chunk-6RNGCHFO.js";import"./chunk-2UCPDA2M.js";export{a as safeguardGames};
