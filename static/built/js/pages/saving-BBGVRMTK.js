import{c as a,d as b}from"./chunk-MEUCYGNJ.js";import"./chunk-XFZK577L.js";import"./chunk-2UCPDA2M.js";export{b as checkBetweenGames,a as safeguardGames};
