Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});let e=require("node:fs"),t=require("node:path");const n=require("./files.js"),r=require("./discover.js"),i=require("./core.js"),a=require("./replay.js"),o=require("./listing.js"),s=require("./render2.js"),c=require("./cli.js");function l({name:e,path:t},{commit:n,date:r,changes:a,problems:o}){let s=a.filter(({bump:e,waived:t})=>e===`major`&&t===void 0),[c,...l]=s.length>0?s:o,u=l.length>0?`, and ${l.length} more`:``;return`  ${r} ${n}  ${i.Qn(e??t,100)}  ${c?.message}${u}`}async function u({cwd:e,today:t,progress:n}){let{config:r,cards:o}=await a.i({cwd:e,progress:n}),s=o.map(e=>a.t(e,{today:t,config:r})).flatMap(e=>e.releases.flatMap(({steps:e})=>e).map(t=>({card:e,step:t}))).filter(({step:e})=>e.commit!==void 0&&e.event!==`added`),c=s.filter(({step:e})=>e.problems.length>0).sort((e,t)=>t.step.date.localeCompare(e.step.date));return s.length===0?`History: no commit has changed a card since it was added`:[`History: ${c.length||`none`} of ${i.Xn(s.length,`change`)} to these cards would have been blocked`,...c.slice(0,10).map(({card:e,step:t})=>l(e,t)),...c.length>0?["  `agent-card-guard changelog` tells it in full"]:[]].join(`
`)}const d=(e,t)=>t.catch(t=>{if(t instanceof i.cr)return`${e}. ${t.message}`;throw t});async function f(e){e.progress(`Looking for cards`);let t=o.t(await r.t(e)),i=s.t({...t,skipped:t.cards.length>0?[]:t.skipped});return t.cards.length===0?`${i}
The check fails until there is a card. Name its file in \`cards\`, commit a snapshot, or set the input \`allow-no-cards\``:n.w(e.cwd)?`${i}
${await d(`History was not replayed`,u(e))}`:i.trimEnd()}const p=e=>d(`The cards could not be listed`,f(e)),m=`.github/workflows/agent-card-guard.yml`,h=`.github/workflows/agent-card-watch.yml`;function g(r,a,o){let s=(0,t.join)(n.w(o)??o,r),c=i.Qn((0,t.relative)(o,s));try{if((0,e.lstatSync)(s,{throwIfNoEntry:!1}))return`${c} already exists, and is left as it is.
`;(0,e.mkdirSync)((0,t.dirname)(s),{recursive:!0}),(0,e.writeFileSync)(s,a,{flag:`wx`})}catch(e){throw new i.cr(`Could not write ${c}: ${i.dr(e)}`)}return`Wrote ${c}.
`}var _=c.b({operands:[],about:[`Writes ${m} in the repository's top folder. That is the whole set-up. An existing file is left as it is.`,`It then says which cards will be guarded, which agents cannot be read and what to do for those, and what their history would have been blocked for.`],options:{watch:{help:`Also write ${h}, the daily run that tells of sunsets and of pinned agents`},today:c.u},examples:[``,`--watch`],async run(e){let[t,n]=[process.cwd(),c.f(e.today)];return c.m(g(m,`name: Agent card
# Add no paths filter: it would leave a required check pending.
on:
  pull_request: { types: [opened, synchronize, reopened, edited] } # edited: a new base or title
  merge_group:
permissions: { contents: read, pull-requests: write }
jobs:
  agent-card:
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/agent-card-guard@v1
`,t)),e.watch&&c.m(g(h,`name: Agent card watch
on:
  schedule: [{ cron: '23 6 * * *' }]
  workflow_dispatch:
permissions: { contents: read, issues: write }
concurrency: agent-card-watch
jobs:
  watch:
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/agent-card-guard@v1
        env:
          AGENT_CARD_HEADERS: \${{ secrets.AGENT_CARD_HEADERS }} # only if an agent's card needs credentials
`,t)),c.m(`
${await c._(e=>p({cwd:t,today:n,progress:e}))}
`),c.m(`
Next: commit, open a pull request, and make the \`agent-card\` check required in the branch's rules.
`),c.v.passed}});exports.default=_;