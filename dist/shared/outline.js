const e=require("./text2.js"),t=(...e)=>({open:``,children:e.flat(),between:`

`,close:``}),n=(e,t)=>t.map((t,n)=>({text:t,rank:n<20||e===`folded`?e:`overflow`})),r=(e,t)=>({open:e,children:t,between:`
`,close:``}),i=(e,t,i)=>r(e&&`**${e}**
`,n(t,i.map(e=>`- ${e}`))),a=(n,...r)=>({...t(r),open:`<details><summary>${e.r(n)}</summary>

`,close:`

</details>`}),o=e=>e?`✅`:`❌`,s=[`always`,`fix`,`config`,`failure`,`finding`,`aside`,`overflow`,`folded`],c=e=>Buffer.byteLength(e),l=e=>`rank`in e,u=e=>`

… and ${e} more`,d=c(u(2**53-1));function f(e,t){if(t&&!t.has(e))return``;if(l(e))return e.text;let n=e.children.map(e=>f(e,t)).filter(Boolean);if(n.length===0)return``;let r=e.between===`

`?0:e.children.length-n.length;return e.open+n.join(e.between)+e.close+(r>0?u(r):``)}function p(e){let t=new Map(s.map(e=>[e,[]])),n=e=>{if(l(e.node))t.get(e.node.rank)?.push(e);else for(let t of e.node.children)n({node:t,parent:e})};return n({node:e}),[...t]}function m(e,t){let n=new Set,r=t,i=0;for(let[t,a]of p(e))for(let e of a){let a=[],o=0;for(let t=e;t&&!n.has(t.node);t=t.parent){let{node:e,parent:n}=t;o+=l(e)?c(e.text):c(e.open+e.close)+d,o+=n&&!l(n.node)?c(n.node.between):0,a.push(e)}if(t===`always`||o<=r&&!e.parent?.full){r-=o;for(let e of a)n.add(e)}else i+=1,e.parent&&(e.parent.full=!0)}return{text:f(e,n),leftOut:i}}Object.defineProperty(exports,"a",{enumerable:!0,get:function(){return a}}),Object.defineProperty(exports,"c",{enumerable:!0,get:function(){return o}}),Object.defineProperty(exports,"i",{enumerable:!0,get:function(){return n}}),Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return f}}),Object.defineProperty(exports,"o",{enumerable:!0,get:function(){return r}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return t}}),Object.defineProperty(exports,"s",{enumerable:!0,get:function(){return i}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return m}});