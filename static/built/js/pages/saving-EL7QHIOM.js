import{c as a}from"./chunk-237GFB2S.js";import"./chunk-5DHSFQC7.js";import"./chunk-2UCPDA2M.js";export{a as safeguardGames};
