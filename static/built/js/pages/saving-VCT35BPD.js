import{c as a}from"./chunk-TFN5FDJY.js";import"./chunk-UCJNPG22.js";import"./chunk-2UCPDA2M.js";export{a as safeguardGames};
