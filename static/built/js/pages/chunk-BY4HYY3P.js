import{g as e}from"./chunk-3YAN6BZO.js";import{a as n}from"./chunk-JO2VVX3X.js";function D(s){try{return e(s),!0}catch(t){if(t instanceof n)return!1;throw t}}export{D as a};
