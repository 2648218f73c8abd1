import{c as a}from"./chunk-SDMCRAAN.js";import"./chunk-W7OJ7M7F.js";import"./chunk-2UCPDA2M.js";export{a as safeguardGames};
