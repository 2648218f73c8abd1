var o="A23456789TJQK";var e=[...o].flatMap(t=>[..."cdhs"].map(c=>t+c)),p=t=>o.indexOf(t[0])+1;export{o as a,e as b,p as c};
