import{c as a,d as b}from"./chunk-3WXX7S5O.js";import"./chunk-MKJGJZH6.js";import"./chunk-2UCPDA2M.js";export{b as checkBetweenGames,a as safeguardGames};
