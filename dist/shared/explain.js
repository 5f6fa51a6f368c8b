Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./core.js"),t=require("./text.js"),n=require("./cli.js"),r=require("../cli/index.js"),i={major:`a breaking change: it needs a major version`,minor:`a compatible change: it needs a minor version`,patch:`a compatible change: it should have a patch version`,error:`an error: it fails the check`,warning:`a warning: it does not fail the check`};function a({id:e,kind:t,level:n,why:a,fix:o,example:s}){let c=r.t([[`Why`,a],[`Example`,s],[`Fix`,o],[`Config`,`Under "rules", "${e}" can be ${t===`change`?`major, minor or patch`:`error, warning or off`}.`]]);return`${r.n(`${e} is ${i[n]}`)}

${c}
`}function o(){let t=t=>r.t(e.H.filter(e=>e.kind===t).map(({id:e,level:t})=>[e,t]));return`Changes, and the version that each needs:
${t(`change`)}

Problems:
${t(`problem`)}

For one rule: ${n.p} explain RULE
`}function s(t){let r=t.toLowerCase().replace(/^\[(.*)\]$/,`$1`),i=e.H.find(({id:e})=>e===r);if(i)return i;let a=e.H.map(({id:e})=>e),o=a.filter(e=>e.includes(r)),s=o.length>1?`. Rules with that in their name: ${e.ur(o,12)}`:e.Vn(r,a);throw new n.y(`Unknown rule ${e.cr(t)}${s}`)}var c=n.b({operands:[`[RULE]`],about:[`Says what a rule finds, why that matters and what to do about it. With no RULE, it lists all rules.`],options:{format:{choices:[`text`,`json`],help:`How to print it`}},examples:[``,`skill-removed`],run({format:r},[i]){let c=i===void 0?void 0:s(i);return r===`json`?n.m(t.s(c??e.H)):n.m(c?a(c):o()),n.v.passed}});exports.default=c;