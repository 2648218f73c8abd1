var a=(t=new Date)=>[t.getFullYear(),t.getMonth()+1,t.getDate()].map(e=>String(e).padStart(2,"0")).join("-"),g=(t,e=new Date)=>new Date(e.getFullYear(),e.getMonth(),e.getDate()+t);export{a,g as b};
