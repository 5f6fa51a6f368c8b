name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions: { contents: read }

concurrency: release

jobs:
  action:
    runs-on: ubuntu-latest
    permissions: { contents: write } # the release and the major tag
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: 24 }
      - name: The package is this tag of this repository
        run: node scripts/check-release.mjs
      - run: npm ci
      - run: npm test
      - name: dist is current
        run: npm run bundle && test -z "$(git status --porcelain -- dist)"
      - name: Publish the release, with the package's tarball
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          mv "$(npm pack --silent)" agent-card-guard.tgz
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" agent-card-guard.tgz --clobber
      - name: Move the major tag
        env:
          # GitHub may refuse its own token for a tag that moves over a change to a workflow.
          GH_TOKEN: ${{ secrets.RELEASE_TOKEN || github.token }}
        run: |
          gh auth setup-git
          git push --force origin "HEAD:refs/tags/${GITHUB_REF_NAME%%.*}"

  npm:
    needs: action
    # Trusted publishing can be set up only once the package exists, so its first version is published by hand.
    if: vars.PUBLISH_TO_NPM == 'true'
    runs-on: ubuntu-latest
    permissions: { contents: read, id-token: write }
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: 24 }
      - run: npm publish
