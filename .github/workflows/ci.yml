name: CI
on:
  pull_request: { types: [opened, synchronize, reopened, edited] }
  merge_group:
  push: { branches: [main] }
permissions: { contents: read }

jobs:
  test:
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        node: [24]
        include: [{ os: ubuntu-latest, node: 20 }]
    # The tests run `sh`, which on Windows comes with git.
    defaults: { run: { shell: bash } }
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: '${{ matrix.node }}', cache: npm }
      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck
      - run: npm test

  dist:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: 24, cache: npm }
      - run: npm ci
      - run: npm run bundle
      - name: Check that dist/ is what the source builds
        run: |
          stale=$(git status --porcelain dist)
          [ -z "$stale" ] || { echo "$stale"; echo "::error::dist/ is stale: run npm run bundle and commit it"; exit 1; }

  action:
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix: { os: [ubuntu-latest, windows-latest, macos-latest] }
    defaults: { run: { shell: bash } }
    permissions: { contents: read, pull-requests: write }
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - name: Guard the example card
        uses: ./
        with: { cards: examples/billing-agent/.well-known/agent-card.json }
      - name: Check a breaking successor
        id: successor
        uses: ./
        continue-on-error: true
        with:
          base-file: examples/billing-agent/.well-known/agent-card.json
          head-file: examples/billing-agent-next.json
          comment: false
          review-comments: false
      - name: Expect it to be blocked
        env:
          RESULT: ${{ steps.successor.outcome }} ${{ steps.successor.outputs.breaking }}
        run: test "$RESULT" = "failure true"

  verify:
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix: { os: [ubuntu-latest, windows-latest, macos-latest] }
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: 24, cache: npm }
      - run: npm ci
      - name: Verify the example agent
        uses: ./verify
        env: { TOKEN: a-made-up-value }
        with:
          working-directory: examples/sdk-agent
          start: node server.mjs
          card: card.mjs
          requests: requests.json
          headers: 'Authorization: Bearer a-made-up-value'
