name: Agent card guard
description: Blocks breaking changes to A2A agent cards that lack their version bump or deprecation
branding:
  icon: shield
  color: blue

inputs:
  github-token:
    description: Reads the repository and writes comments.
    default: ${{ github.token }}
  cards:
    description: Globs of the cards to check, one a line. By default they are discovered.
  config:
    description: The config file's path in the repository. By default .github/agent-card-guard.json, if it exists.
  base:
    description: A ref, such as the last release tag, that the version is judged against. By default the event's base.
  base-file:
    description: The base card as an earlier step built it, or the deployed card's URL.
  head-file:
    description: The head card as an earlier step built it.
  card-command:
    description: A shell command that prints the card. It runs on the head and on a temporary copy of the base.
  base-missing:
    description: '"new" takes a card whose base cannot be had as a new card; "error" fails.'
    default: error
  allow-no-cards:
    description: '"true" passes in a repository that has no card, for a workflow that many repositories share.'
    default: 'false'
  comment:
    description: Whether to keep a comment on the pull request.
    default: 'true'
  review-comments:
    description: Whether to comment on the offending lines, with suggestions.
    default: 'true'
  fail:
    description: '"false" reports without blocking.'
    default: 'true'
  job-matrix:
    description: Keeps the comments of a matrix's legs apart. It needs no setting.
    default: ${{ toJSON(matrix) }}

outputs:
  passed:
    description: '"true" when no problem is an error.'
  breaking:
    description: '"true" when a change that is not waived breaks clients, whether or not it has its bump.'
  required-bump:
    description: major, minor, patch or none; the highest over the cards.
  suggested-version:
    description: The version that the card needs, when one card changed.
  report:
    description: The path of the JSON report.
  items:
    description: On a scheduled run, how many things need a person.
  issue:
    description: On a scheduled run, the number of its issue, if there is one.

runs:
  using: node24
  main: dist/action/index.js
