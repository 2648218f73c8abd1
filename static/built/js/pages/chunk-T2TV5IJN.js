import{b as t,c as s,h as e,i}from"./chunk-5RIZRWGM.js";var b=({rules:r,deal:o,log:h})=>i.replay(s(r),t(o),e(h));export{b as a};
