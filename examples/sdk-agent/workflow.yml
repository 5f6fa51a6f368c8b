# Save as .github/workflows/agent-card-guard.yml in the agent's repository.
name: Agent card
on:
  pull_request: { types: [opened, synchronize, reopened, edited] }
  merge_group:
permissions: { contents: read, pull-requests: write }
jobs:
  agent-card:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: OWNER/agent-card-guard@v1
        with:
          card-command: npm install --silent && node print-card.mjs
