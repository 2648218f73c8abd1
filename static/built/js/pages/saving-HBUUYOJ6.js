import{c as a,d as b}from"./chunk-C4I62ZNG.js";import"./chunk-4JELHCZK.js";import"./chunk-2UCPDA2M.js";export{b as checkBetweenGames,a as safeguardGames};
