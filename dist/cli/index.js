#!/usr/bin/env node
Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("../shared/core.js"),t=require("../shared/short-run.js");let n=require("node:util");const r=require("../shared/cli.js"),i=`1.1.0`,a=({value:e,choices:t})=>!!(e??t);function o(t,{rawName:n,value:i,inlineValue:o}){if(!a(t)){if(i!==void 0)throw new r.y(`${e.cr(n)} takes no value`);return!0}if(i===void 0||!o&&/^--[a-z]/.test(i))throw new r.y(`${e.cr(n)} needs a value`);if(!t.choices)return i;if(t.choices.includes(i.toLowerCase()))return i.toLowerCase();let s=`${e.cr(n)} is ${e.ar(t.choices,`or`)}, not ${e.cr(i)}`;throw new r.y(s+e.Vn(i,t.choices))}function s({operands:t,options:n},i){let a=t.filter(e=>!e.startsWith(`[`)).slice(i.length);if(a.length>0)throw new r.y(`${e.ar(a)} ${a.length>1?`are`:`is`} missing`);if(i.length>t.length&&!t.at(-1)?.includes(`...`)){let e=n.cards?". To choose cards, use `--cards GLOB`":``;throw new r.y(`Too many arguments: this command takes ${t.join(` `)||`only options`}${e}`)}}const c=e=>e.choices?.[0]??(e.multiple?[]:a(e)?void 0:!1);function l(t,i){let l=new Map(Object.entries(t.options)),u=[...l].map(([e,t])=>[e,{type:a(t)?`string`:`boolean`}]),{tokens:d,positionals:f}=(0,n.parseArgs)({args:i,options:Object.fromEntries(u),strict:!1,tokens:!0}),p=d.filter(e=>e.kind===`option`);if(p.some(({rawName:e})=>e===`--help`||e===`-h`))return`help`;let m=Object.fromEntries([...l].map(([e,t])=>[e,c(t)]));for(let t of p){let n=l.get(t.name);if(!n){let n=i[t.index]?.match(/^[\w-]+/)?.[0]??t.rawName,a=[...l.keys(),`help`].map(e=>`--${e}`);throw new r.y(`Unknown option ${e.cr(n)}${e.Vn(n,a)}`)}let a=o(n,t);n.multiple?m[t.name].push(a):m[t.name]=a}return s(t,f),{values:m,operands:f}}const u=[{name:`check`,summary:`Check this branch's cards as the Action would`,load:()=>Promise.resolve().then(()=>require("../shared/check2.js"))},{name:`diff`,summary:`Compare two cards`,load:()=>Promise.resolve().then(()=>require("../shared/diff.js"))},{name:`validate`,summary:`Validate cards, with nothing to compare`,load:()=>Promise.resolve().then(()=>require("../shared/validate2.js"))},{name:`list`,summary:`Show the cards that are guarded, and the agents that are not`,noVerdict:!0,load:()=>Promise.resolve().then(()=>require("../shared/list.js"))},{name:`fix`,summary:`Set the needed versions, and put back what left too early`,load:()=>Promise.resolve().then(()=>require("../shared/fix.js"))},{name:`deprecate`,summary:`Deprecate a skill or an agent, with its bump`,noVerdict:!0,load:()=>Promise.resolve().then(()=>require("../shared/deprecate.js"))},{name:`changelog`,summary:`Tell a card's git history as release notes`,noVerdict:!0,load:()=>Promise.resolve().then(()=>require("../shared/changelog.js"))},{name:`sunsets`,summary:`List what is deprecated, due and overdue`,load:()=>Promise.resolve().then(()=>require("../shared/sunsets.js"))},{name:`resolve`,summary:`Find an agent's highest usable version`,load:()=>Promise.resolve().then(()=>require("../shared/resolve2.js"))},{name:`probe`,summary:`Check the card that a deployed agent serves`,load:()=>Promise.resolve().then(()=>require("../shared/probe.js"))},{name:`verify`,summary:`Test a running agent against its card`,load:()=>Promise.resolve().then(()=>require("../shared/verify2.js"))},{name:`pin`,summary:`Record the card of an agent that you call`,noVerdict:!0,load:()=>Promise.resolve().then(()=>require("../shared/pin.js"))},{name:`watch`,summary:`Say what has changed in the agents that you pinned`,load:()=>Promise.resolve().then(()=>require("../shared/watch.js"))},{name:`explain`,summary:`Explain a rule, or list them all`,noVerdict:!0,load:()=>Promise.resolve().then(()=>require("../shared/explain.js"))},{name:`init`,summary:`Write the GitHub workflow, and say what it will guard`,noVerdict:!0,load:()=>Promise.resolve().then(()=>require("../shared/init.js"))}];function d(e,t=0){let n=RegExp(`(\\S.{0,${80-t-1}}|\\S+)(?: +|$)`,`g`);return Array.from(e.matchAll(n),([,e])=>e).join(`
${` `.repeat(t)}`)}function f(e){let t=Math.max(...e.map(([e])=>e.length));return e.map(([e,n])=>`  ${e.padEnd(t)}  ${d(n,t+4)}`).join(`
`)}const p=`Exit status: 0 passed, 1 failed, 2 could not check.`,m=()=>`Usage: ${r.p} COMMAND [options]

${d(`Blocks changes to A2A agent cards that would break clients, unless they come with the right version bump and deprecation.`)}

Commands:
${f(u.map(({name:e,summary:t})=>[e,t]))}

Options:
${f([[`-h, --help`,`Show this help; for a command, ${r.p} COMMAND --help`],[`-v, --version`,`Show the version`]])}

${p}
`;function h(t,{value:n,choices:r,multiple:i,help:a}){let o=r?`: ${e.ar(r.with(0,`${r[0]} (default)`),`or`)}`:``,s=n??(r&&t.toUpperCase());return[`--${t}${s?` ${s}`:``}`,`${a}${o}${i?`; may be repeated`:``}`]}function g(e,{operands:t,about:n,options:i,examples:a}){let o=Object.entries(i).map(([e,t])=>h(e,t));return`Usage: ${[r.p,e,...t,...o.length>0?[`[options]`]:[]].join(` `)}

${n.map(e=>d(e)).join(`

`)}

Options:
${f([...o,[`-h, --help`,`Show this help`]])}

Examples:
${a.map(t=>`  ${r.p} ${e} ${t}`.trimEnd()).join(`
`)}

${u.find(t=>t.name===e)?.noVerdict?`Exit status: 0 done, 2 could not be done.`:p}
`}function _(e){return r.m(e),r.v.passed}async function v([t,...n]){if(t===void 0)return r.g(`A command is missing

${m()}`),r.v.couldNotCheck;if(t===`help`&&n[0])return v([n[0],`--help`]);if([`help`,`--help`,`-h`].includes(t))return _(m());if([`--version`,`-v`,`-V`].includes(t))return _(`${i}
`);let a=u.find(e=>e.name===t);if(!a){let n=e.Vn(t,[...u.map(e=>e.name),`--help`,`--version`]),i=t.startsWith(`-`)&&!n;throw new r.y(i?`The command comes before its options`:`Unknown command ${e.cr(t)}${n}`)}let{default:o}=await a.load(),s=l(o,n);return s===`help`?_(g(t,o)):o.run(s.values,s.operands)}function y(t,n){if(t instanceof r.y){let e=u.some(e=>e.name===n);return`${t.message}
See \`${r.p} ${e?`${n} `:``}--help\`.`}return t instanceof e.yr?e.xr(t):`Could not finish: ${e.Sr(t)}`}t.t();const b=process.argv.slice(2);v(b).catch(t=>(r.g(e.z(y(t,b[0]))),r.v.couldNotCheck)).then(e=>{process.exitCode??=e}),exports.n=d,exports.r=i,exports.t=f;