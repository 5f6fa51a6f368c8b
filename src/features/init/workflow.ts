export const CHECK_WORKFLOW_PATH = '.github/workflows/agent-card-guard.yml';

export const CHECK_WORKFLOW = `name: Agent card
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
`;
