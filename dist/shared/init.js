Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});let e=require("node:fs"),t=require("node:path");const n=require("./discover.js"),r=require("./listing.js"),i=require("./render2.js");require("./validate.js");const a=require("./files.js"),o=require("./core.js"),s=require("./cli.js"),c="Next: commit, open a pull request, and make the `agent-card` check required in the branch's rules.",l=`Nothing is guarded until there is a card, so write the snapshot first.

${c}`;async function u(a){let o=await n.t({cwd:a}),s=r.t(o);if(s.cards.length>0)return{text:`${i.t({...s,skipped:[]})}
${c}`,hasCards:!0};let u=s.unguarded.length>0?l:"With no card and no pin, the check fails with `no-cards-found`. Do one of these, and then commit:\n  - Name your card's file under `cards` in `.github/agent-card-guard.json`\n  - For an agent that you call, run `agent-card-guard pin URL`\n  - Give the workflow's step the input `allow-no-cards: true`",d=(0,e.existsSync)((0,t.join)(o.root,`.github/agent-card-guard.lock.json`))?`The check passes with no card here, as the repository has pins.

Next: commit the new files.`:u;return{text:`${i.t(s)}
${d}`,hasCards:!1}}const d=`.github/workflows/agent-card-guard.yml`,f=`.github/workflows/agent-card-watch.yml`;function p(n,r,i){let s=(0,t.join)(a.E(i)??i,n),c=o.cr((0,t.relative)(i,s));try{if((0,e.lstatSync)(s,{throwIfNoEntry:!1}))return`${c} already exists, and is left as it is.
`;(0,e.mkdirSync)((0,t.dirname)(s),{recursive:!0}),(0,e.writeFileSync)(s,r,{flag:`wx`})}catch(e){throw new o.yr(`Could not write ${c}: ${o.Sr(e)}`)}return`Wrote ${c}.
`}function m(e,t){if(t instanceof o.yr)return`${e}. ${t.message}`;throw t}var h=s.b({operands:[],about:[`Writes ${d} in the repository's top folder. An existing file is left as it is.`,`It then says which cards will be guarded, which agents cannot be read and what to do for those, and what their history would have been blocked for.`],options:{watch:{help:`Also write ${f}, the daily run that tells of sunsets and of pinned agents`},today:s.u},examples:[``,`--watch`],async run(e){let[t,n]=[process.cwd(),s.f(e.today)];s.m(p(d,`name: Agent card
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
`,t)),e.watch&&s.m(p(f,`name: Agent card watch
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
`,t));let{text:r,hasCards:i}=await s._(e=>(e(`Looking for cards`),u(t))).catch(e=>({text:m(`The cards could not be listed`,e),hasCards:!1}));if(s.m(`
${r}
`),!i||!a.E(t))return s.v.passed;s.m(`
Replaying the history. That writes nothing, so you may stop it with Ctrl-C.
`);let{describeHistory:o}=await Promise.resolve().then(()=>require("./history.js")),c=await s._(e=>o(t,n,e)).catch(e=>m(`History was not replayed`,e));return s.m(`${c}
`),s.v.passed}});exports.default=h;