import{c as a}from"./chunk-NBU564YA.js";import"./chunk-KAFJUCMN.js";import"./chunk-2UCPDA2M.js";export{a as safeguardGames};
