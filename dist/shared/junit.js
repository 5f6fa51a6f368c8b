Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./core.js"),t=require("./text.js"),n=`agent-card-guard`,r=e=>e.replace(/[&<>"'#]/g,e=>`&#${e.charCodeAt(0)};`).replace(/[\ufffe\uffff]/g,`�`),i=(t,i)=>`    <testcase classname="${n}" name="${r(e.sr(t))}">
      ${i}
    </testcase>
`;function a(e){let n=r(t.n(e,{colour:!1}));return e.passed?`<system-out>${n}</system-out>`:`<failure message="${r(t.o(t.d(e)))}">${n}</failure>`}exports.renderJunit=function(o){let{cards:s,skipped:c,problems:l,configChanges:u}=o,d={...o,cards:[],skipped:[],problems:[],configChanges:[],notes:[]},f=t.g(s).map(t=>[e.Un(t),{...d,cards:[t],passed:t.passed}]);(s.length===0||l.length>0||u.length>0)&&f.unshift([`run`,{...o,cards:[],skipped:[],passed:t.S(o).length===0}]);let p=[...f.map(([e,t])=>i(e,a(t))),...c.map(({path:e,reason:n})=>i(e,`<skipped message="${r(t.o(n))}"/>`))],m=f.filter(([,{passed:e}])=>!e).length,h=`name="${n}" tests="${p.length}" failures="${m}" errors="0"`;return`<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${h}>
  <testsuite ${h} skipped="${c.length}">
${p.join(``)}  </testsuite>
</testsuites>
`};