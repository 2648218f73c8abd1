import{c as a}from"./chunk-LRBFN3OV.js";import"./chunk-JJCC3QCY.js";import"./chunk-2UCPDA2M.js";export{a as safeguardGames};
