export const WATCH_WORKFLOW_PATH = '.github/workflows/agent-card-watch.yml';

export const WATCH_WORKFLOW = `name: Agent card watch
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
`;
