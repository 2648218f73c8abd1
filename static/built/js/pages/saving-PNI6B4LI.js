import{c as a,d as b}from"./chunk-BKG6EA7F.js";import"./chunk-GRVBZDKC.js";import"./chunk-2UCPDA2M.js";export{b as checkBetweenGames,a as safeguardGames};
