import{c as a,d as b}from"./chunk-TDLOXD7U.js";import"./chunk-Q73OUCQQ.js";import"./chunk-2UCPDA2M.js";export{b as checkBetweenGames,a as safeguardGames};
