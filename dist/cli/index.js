#!/usr/bin/env node
Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("../shared/secrets.js"),t=require("../shared/log-safe.js"),n=require("../shared/parse.js");let r=require("node:util"),i=require("node:fs");const a=`1.0.0`,o={passed:0,failed:1,couldNotCheck:2},s=e=>e;var c=class extends n.P{name=`UsageError`};const l=({value:e,choices:t})=>!!(e??t);function u(e,{rawName:t,value:r,inlineValue:i}){if(!l(e)){if(r!==void 0)throw new c(`${n.A(t)} takes no value`);return!0}if(r===void 0||!i&&/^--[a-z]/.test(r))throw new c(`${n.A(t)} needs a value`);if(!e.choices)return r;if(e.choices.includes(r.toLowerCase()))return r.toLowerCase();throw new c(`${n.A(t)} is ${n.D(e.choices,`or`)}, not ${n.A(r)}`+n.T(r,e.choices))}function d({operands:e,options:t},r){let i=e.filter(e=>!e.startsWith(`[`)).slice(r.length);if(i.length>0)throw new c(`${n.D(i)} ${i.length>1?`are`:`is`} missing`);if(r.length>e.length&&!e.at(-1)?.includes(`...`)){let n=t.cards?". To choose cards, use `--cards GLOB`":``;throw new c(`Too many arguments: this command takes ${e.join(` `)||`only options`}${n}`)}}const f=e=>e.choices?.[0]??(e.multiple?[]:l(e)?void 0:!1);function p(e,t){let i=new Map(Object.entries(e.options)),a=[...i].map(([e,t])=>[e,{type:l(t)?`string`:`boolean`}]),{tokens:o,positionals:s}=(0,r.parseArgs)({args:t,options:Object.fromEntries(a),strict:!1,tokens:!0}),p=o.filter(e=>e.kind===`option`);if(p.some(({rawName:e})=>e===`--help`||e===`-h`))return`help`;let m=Object.fromEntries([...i].map(([e,t])=>[e,f(t)]));for(let e of p){let r=i.get(e.name);if(!r){let r=t[e.index]?.match(/^[\w-]+/)?.[0]??e.rawName,a=[...i.keys(),`help`].map(e=>`--${e}`);throw new c(`Unknown option ${n.A(r)}${n.T(r,a)}`)}let a=u(r,e);r.multiple?m[e.name].push(a):m[e.name]=a}return d(e,s),{values:m,operands:s}}const m=[{name:`check`,summary:`Check this branch's cards as the Action would`,load:()=>Promise.resolve().then(()=>require("../shared/check3.js"))},{name:`diff`,summary:`Compare two cards`,load:()=>Promise.resolve().then(()=>require("../shared/diff.js"))},{name:`validate`,summary:`Validate cards, with nothing to compare`,load:()=>Promise.resolve().then(()=>require("../shared/validate.js"))},{name:`fix`,summary:`Set the needed versions, and put back what left too early`,load:()=>Promise.resolve().then(()=>require("../shared/fix.js"))},{name:`deprecate`,summary:`Deprecate a skill or an agent, with its bump`,load:()=>Promise.resolve().then(()=>require("../shared/deprecate.js"))},{name:`changelog`,summary:`Tell a card's git history as release notes`,load:()=>Promise.resolve().then(()=>require("../shared/changelog.js"))},{name:`sunsets`,summary:`List what is deprecated, due and overdue`,load:()=>Promise.resolve().then(()=>require("../shared/sunsets.js"))},{name:`resolve`,summary:`Find an agent's highest usable version`,load:()=>Promise.resolve().then(()=>require("../shared/resolve2.js"))},{name:`probe`,summary:`Check the card that a deployed agent serves`,load:()=>Promise.resolve().then(()=>require("../shared/probe.js"))},{name:`explain`,summary:`Explain a rule, or list them all`,load:()=>Promise.resolve().then(()=>require("../shared/explain.js"))},{name:`init`,summary:`Write the GitHub workflow that runs the check`,load:()=>Promise.resolve().then(()=>require("../shared/init.js"))}],h=`agent-card-guard`,g=e=>e.isTTY===!0&&process.env.TERM!==`dumb`;let _=process.platform!==`win32`&&!(0,i.fstatSync)(1).isCharacterDevice();const v=()=>!_&&!process.env.NO_COLOR&&g(process.stdout);function y(e,t){e.listenerCount(`error`)===0&&e.on(`error`,({code:t,message:n})=>{t!==`EPIPE`&&e!==process.stderr&&(process.exitCode=o.couldNotCheck,x(`Could not write the output: ${n}`))}),e.write(t)}function b(e){let n=Buffer.from(t.r(e));try{for(;_&&n.length>0;)n=n.subarray((0,i.writeSync)(1,n))}catch{_=!1}n.length>0&&y(process.stdout,n)}function x(e){let n=e.trimEnd().split(/\r?\n/).map(t.t);y(process.stderr,t.r(`${h}: ${n.join(`
`)}
`))}const S=`\r\x1B[K`;function C(e,t=0){let n=RegExp(`(\\S.{0,${80-t-1}}|\\S+)(?: +|$)`,`g`);return Array.from(e.matchAll(n),([,e])=>e).join(`
${` `.repeat(t)}`)}function w(e){let t=Math.max(...e.map(([e])=>e.length));return e.map(([e,n])=>`  ${e.padEnd(t)}  ${C(n,t+4)}`).join(`
`)}const T=`Exit status: 0 passed, 1 failed, 2 could not check.`,E=()=>`Usage: ${h} COMMAND [options]

${C(`Blocks changes to A2A agent cards that would break clients, unless they come with the right version bump and deprecation.`)}

Commands:
${w(m.map(({name:e,summary:t})=>[e,t]))}

Options:
${w([[`-h, --help`,`Show this help; for a command, ${h} COMMAND --help`],[`-v, --version`,`Show the version`]])}

${T}
`;function D(e,{value:t,choices:r,multiple:i,help:a}){let o=r?`: ${n.D(r.with(0,`${r[0]} (default)`),`or`)}`:``,s=t??(r&&e.toUpperCase());return[`--${e}${s?` ${s}`:``}`,`${a}${o}${i?`; may be repeated`:``}`]}function O(e,{operands:t,about:n,options:r,examples:i}){let a=Object.entries(r).map(([e,t])=>D(e,t));return`Usage: ${[h,e,...t,...a.length>0?[`[options]`]:[]].join(` `)}

${n.map(e=>C(e)).join(`

`)}

Options:
${w([...a,[`-h, --help`,`Show this help`]])}

Examples:
${i.map(t=>`  ${h} ${e} ${t}`.trimEnd()).join(`
`)}

${T}
`}function k(e){return b(e),o.passed}async function A([e,...t]){if(e===void 0)return x(`A command is missing

${E()}`),o.couldNotCheck;if(e===`help`&&t[0])return A([t[0],`--help`]);if([`help`,`--help`,`-h`].includes(e))return k(E());if([`--version`,`-v`,`-V`].includes(e))return k(`${a}
`);let r=m.find(t=>t.name===e);if(!r){let t=n.T(e,[...m.map(e=>e.name),`--help`,`--version`]);throw new c(e.startsWith(`-`)&&!t?`The command comes before its options`:`Unknown command ${n.A(e)}${t}`)}let{default:i}=await r.load(),s=p(i,t);return s===`help`?k(O(e,i)):i.run(s.values,s.operands)}function j(e,t){if(e instanceof c){let n=m.some(e=>e.name===t);return`${e.message}
See \`${h} ${n?`${t} `:``}--help\`.`}return e instanceof n.P?n.I(e):`Could not finish: ${n.L(e)}`}t.i();const M=process.argv.slice(2);A(M).catch(t=>(x(e.r(j(t,M[0]))),o.couldNotCheck)).then(e=>{process.exitCode??=e}),exports.a=v,exports.c=o,exports.d=a,exports.i=b,exports.l=c,exports.n=C,exports.o=x,exports.r=h,exports.s=async function(e){let n=!1;try{return await e(e=>{g(process.stderr)&&(n=!0,y(process.stderr,`${S}${t.t(e).slice(0,(process.stderr.columns||80)-2)}…`))})}finally{n&&y(process.stderr,S)}},exports.t=w,exports.u=s;