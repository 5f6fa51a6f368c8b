Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./catalogue.js"),t=require("./log-safe.js"),n=require("./parse.js"),r=require("../cli/index.js"),i={major:`a breaking change: it needs a major version`,minor:`a compatible change: it needs a minor version`,patch:`a compatible change: it should have a patch version`,error:`an error: it fails the check`,warning:`a warning: it does not fail the check`};function a({id:e,kind:t,level:n,why:a,fix:o,example:s}){let c=r.t([[`Why`,a],[`Example`,s],[`Fix`,o],[`Config`,`Under "rules", "${e}" can be ${t===`change`?`major, minor or patch`:`error, warning or off`}.`]]);return`${r.n(`${e} is ${i[n]}`)}

${c}
`}function o(){let t=t=>r.t(e.t.filter(e=>e.kind===t).map(({id:e,level:t})=>[e,t]));return`Changes, and the version that each needs:
${t(`change`)}

Problems:
${t(`problem`)}

For one rule: ${r.r} explain RULE
`}function s(t){let i=t.toLowerCase().replace(/^\[(.*)\]$/,`$1`),a=e.t.find(({id:e})=>e===i);if(a)return a;let o=e.t.map(({id:e})=>e),s=o.filter(e=>e.includes(i)),c=s.length>1?`. Rules with that in their name: ${n.M(s,12)}`:n.T(i,o);throw new r.l(`Unknown rule ${n.A(t)}${c}`)}var c=r.u({operands:[`[RULE]`],about:[`Says what a rule finds, why that matters and what to do about it. With no RULE, it lists all rules.`],options:{format:{choices:[`text`,`json`],help:`How to print it`}},examples:[``,`skill-removed`],run({format:n},[i]){let c=i===void 0?void 0:s(i);return n===`json`?r.i(t.n(c??e.t)):r.i(c?a(c):o()),r.c.passed}});exports.default=c;