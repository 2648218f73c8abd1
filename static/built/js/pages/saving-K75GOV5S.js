import{c as a,d as b}from"./chunk-UD2AXAMG.js";import"./chunk-BW5EFA2G.js";import"./chunk-2UCPDA2M.js";export{b as checkBetweenGames,a as safeguardGames};
