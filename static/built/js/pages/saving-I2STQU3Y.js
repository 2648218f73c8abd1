import{c as a}from"./chunk-BIA7RX67.js";import"./chunk-W7OJ7M7F.js";import"./chunk-2UCPDA2M.js";export{a as safeguardGames};
