import{c as a,d as b}from"./chunk-MQ2AOGYG.js";import"./chunk-OW4ENHKM.js";import"./chunk-2UCPDA2M.js";export{b as checkBetweenGames,a as safeguardGames};
