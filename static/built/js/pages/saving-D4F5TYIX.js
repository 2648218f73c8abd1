import{c as a,d as b}from"./chunk-KHFMQBZH.js";import"./chunk-GMGOCKG3.js";import"./chunk-2UCPDA2M.js";export{b as checkBetweenGames,a as safeguardGames};
