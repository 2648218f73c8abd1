import{c as a}from"./chunk-2V4UMWDW.js";import"./chunk-JYWT5MDY.js";import"./chunk-2UCPDA2M.js";export{a as safeguardGames};
