"use strict";exports.id=998,exports.ids=[998],exports.modules={2998:(function(C,i,n){n.r(i),n.d(i,{renderJunit:()=>h});var E=n(5383),u=n(9334),c=n(9816),_=n(5655),$=n(687);const f="agent-card-guard",a=s=>s.replace(/[&<>"'#]/g,t=>`&#${t.charCodeAt(0)};`).replace(/[\ufffe\uffff]/g,"\uFFFD"),l=(s,t)=>`    <testcase classname="${f}" name="${a((0,E.g$)(s))}">
      ${t}
    </testcase>
`;function p(s){const t=a((0,_.S5)(s,{colour:!1}));return s.passed?`<system-out>${t}</system-out>`:`<failure message="${a((0,c.TN)((0,$.ZH)(s)))}">${t}</failure>`}function h(s){const{cards:t,skipped:r,problems:M,configChanges:D}=s,O={...s,cards:[],skipped:[],problems:[],configChanges:[],notes:[]},o=(0,u.td)(t).map(e=>[e.path,{...O,cards:[e],passed:e.passed}]);(t.length===0||M.length>0||D.length>0)&&o.unshift(["run",{...s,cards:[],skipped:[],passed:(0,u.d2)(s).length===0}]);const g=[...o.map(([e,d])=>l(e,p(d))),...r.map(({path:e,reason:d})=>l(e,`<skipped message="${a((0,c.TN)(d))}"/>`))],P=o.filter(([,{passed:e}])=>!e).length,m=`name="${f}" tests="${g.length}" failures="${P}" errors="0"`;return`<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${m}>
  <testsuite ${m} skipped="${r.length}">
${g.join("")}  </testsuite>
</testsuites>
`}})};
