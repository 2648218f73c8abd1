import{g as n}from"./chunk-RNZTS6DC.js";import{a as e}from"./chunk-JO2VVX3X.js";function v(o){try{return n(o),!0}catch(t){if(t instanceof e)return!1;throw t}}export{v as a};
