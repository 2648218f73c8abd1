import{c as a,d as b}from"./chunk-Z4TEF43V.js";import"./chunk-VCDOHHQP.js";import"./chunk-2UCPDA2M.js";export{b as checkBetweenGames,a as safeguardGames};
