import{c as a,d as b}from"./chunk-X3NF5J3K.js";import"./chunk-XZFEPAOV.js";import"./chunk-2UCPDA2M.js";export{b as checkBetweenGames,a as safeguardGames};
