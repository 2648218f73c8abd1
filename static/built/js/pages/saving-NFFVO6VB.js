import{c as a,d as b}from"./chunk-PKKFNC4Z.js";import"./chunk-TQNREL7D.js";import"./chunk-2UCPDA2M.js";export{b as checkBetweenGames,a as safeguardGames};
