Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});let e=require("node:fs"),t=require("node:path");const n=require("./paths.js"),r=require("./parse.js"),i=require("../cli/index.js"),a=`.github/workflows/agent-card-guard.yml`;var o=i.u({operands:[],about:[`Writes ${a} in the repository's top folder. That is the whole set-up. An existing file is left as it is.`],options:{},examples:[``],run(){let o=process.cwd(),s=(0,t.join)(n.t(o)??o,a),c=r.A((0,t.relative)(o,s));try{if((0,e.lstatSync)(s,{throwIfNoEntry:!1}))return i.i(`${c} already exists, and is left as it is.
`),i.c.passed;(0,e.mkdirSync)((0,t.dirname)(s),{recursive:!0}),(0,e.writeFileSync)(s,`name: Agent card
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
`,{flag:`wx`})}catch(e){throw new r.P(`Could not write ${c}: ${r.L(e)}`)}return i.i(`Wrote ${c}. Next:
  1. In its last line, replace OWNER with the account that hosts ${i.r}.
  2. Run \`${i.r} validate\` to see which cards are found.
  3. Commit the workflow and open a pull request.
  4. Make the \`agent-card\` check required in the branch's rules.
`),i.c.passed}});exports.default=o;