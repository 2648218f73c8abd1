import{c as a}from"./chunk-7NFKMJ4B.js";import"./chunk-ZZISVM2N.js";import"./chunk-2UCPDA2M.js";export{a as safeguardGames};
