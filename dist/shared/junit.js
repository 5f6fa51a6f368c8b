Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./parse.js"),t=require("./verdict.js"),n=require("./log-safe.js"),r=require("./text2.js"),i=`agent-card-guard`,a=e=>e.replace(/[&<>"'#]/g,e=>`&#${e.charCodeAt(0)};`).replace(/[\ufffe\uffff]/g,`�`),o=(t,n)=>`    <testcase classname="${i}" name="${a(e.k(t))}">
      ${n}
    </testcase>
`;function s(e){let i=a(r.n(e,{colour:!1}));return e.passed?`<system-out>${i}</system-out>`:`<failure message="${a(n.t(t.r(e)))}">${i}</failure>`}exports.renderJunit=function(e){let{cards:r,skipped:c,problems:l,configChanges:u}=e,d={...e,cards:[],skipped:[],problems:[],configChanges:[],notes:[]},f=t.c(r).map(e=>[e.path,{...d,cards:[e],passed:e.passed}]);(r.length===0||l.length>0||u.length>0)&&f.unshift([`run`,{...e,cards:[],skipped:[],passed:t.p(e).length===0}]);let p=[...f.map(([e,t])=>o(e,s(t))),...c.map(({path:e,reason:t})=>o(e,`<skipped message="${a(n.t(t))}"/>`))],m=f.filter(([,{passed:e}])=>!e).length,h=`name="${i}" tests="${p.length}" failures="${m}" errors="0"`;return`<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${h}>
  <testsuite ${h} skipped="${c.length}">
${p.join(``)}  </testsuite>
</testsuites>
`};