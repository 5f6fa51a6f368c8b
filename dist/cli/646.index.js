"use strict";exports.id=646,exports.ids=[646],exports.modules={7646:(function(D,i,t){t.r(i),t.d(i,{default:()=>h});var e=t(3024),P=t.n(e),s=t(6760),f=t.n(s),_=t(3916),E=t(5969),u=t(5383),r=t(3567),n=t(6657);const l=".github/workflows/agent-card-guard.yml",c=`name: Agent card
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
`,h=(0,r.NB)({operands:[],about:[`Writes ${l} in the repository's top folder. That is the whole set-up. An existing file is left as it is.`],options:{},examples:[""],run(){const a=process.cwd(),o=(0,s.join)((0,E.bd)(a)??a,l),d=(0,u.hD)((0,s.relative)(a,o));try{if((0,e.lstatSync)(o,{throwIfNoEntry:!1}))return(0,n.yy)(`${d} already exists, and is left as it is.
`),r.dc.passed;(0,e.mkdirSync)((0,s.dirname)(o),{recursive:!0}),(0,e.writeFileSync)(o,c,{flag:"wx"})}catch(O){throw new _.U$(`Could not write ${d}: ${(0,_.bD)(O)}`)}return(0,n.yy)(`Wrote ${d}. Next:
  1. In its last line, replace OWNER with the account that hosts ${n.RX}.
  2. Run \`${n.RX} validate\` to see which cards are found.
  3. Commit the workflow and open a pull request.
  4. Make the \`agent-card\` check required in the branch's rules.
`),r.dc.passed}})})};
