import{c as a,d as b}from"./chunk-2DXZVHNK.js";import"./chunk-E5B3K455.js";import"./chunk-2UCPDA2M.js";export{b as checkBetweenGames,a as safeguardGames};
