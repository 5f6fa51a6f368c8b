// `sources/discovery` finds these. They are declared apart from it, since the config that it reads may name them.
import { changeRules, problemRules } from './define.js';

export const placementChanges = changeRules({
  'well-known-name-lost': {
    level: 'major',
    traits: ['outlasts-restore', 'takes-severity'],
    why: 'A card no longer has a name under `.well-known/` that clients look for, so they get a 404.',
    fix: 'Keep a copy or a link under the old name, or raise the major number. If the server still answers there, waive it.',
    example: '`.well-known/agent.json` is renamed to `.well-known/agent-card.json`.',
  },
});

export const repoRules = problemRules({
  'twins-disagree': {
    level: 'warning',
    why: 'Two cards in one folder, such as `agent.json` and `agent-card.json`, say different things. Older clients read one and newer clients the other, so they bind to different promises.',
    fix: 'Make the same edit in both, or make one a symbolic link to the other.',
    example: 'A skill is added to `.well-known/agent-card.json` and not to `.well-known/agent.json`.',
  },
  'copies-disagree': {
    level: 'warning',
    why: 'One agent has a card in two places, such as its code and a JSON file, and their skills or flags differ. Each is checked, but clients get only one of them.',
    fix: 'Make the same edit in both, or have the code load the file.',
    example: 'A skill is added in `main.py` and not in `agent-card.json`.',
  },
  'source-syntax-error': {
    level: 'error',
    why: 'A syntax error in source code or YAML hides a card, or a part of one, so a break there would not be seen.',
    fix: 'Correct the syntax. If it is valid and newer than our grammar, spell it another way or waive it.',
    example: 'A bracket is left open in `AgentCard(…)`.',
  },
  'agent-not-guarded': {
    level: 'warning',
    why: 'An agent makes its card at run time, or in a language that is not read, so a change in its folder may break clients unseen.',
    fix: 'Commit a snapshot that `agent-card-guard verify --update` writes, or add the file to `ignore`.',
    example: "A tool is removed from an agent that ADK's `to_a2a` serves.",
  },
  'card-no-longer-guarded': {
    level: 'error',
    why: 'A card has moved to a name or a folder where discovery does not look. This change is checked, but later ones will not be.',
    fix: 'Add the new path to `cards` in the config, or waive it to let the card go.',
    example: '`agent.json` is renamed to `billing.json`.',
  },
  'card-link-broken': {
    level: 'error',
    why: "A card's path is a symbolic link that leads nowhere, or out of the repository, so the card cannot be checked.",
    fix: 'Point the link at a committed file by a relative path, or commit the card itself.',
    example: '`.well-known/agent.json` links to `../card.json`, which is deleted.',
  },
  'submodule-not-read': {
    level: 'error',
    why: "A card's `$ref` leads into a submodule that has moved to another commit. Its files are in another repository, so a break in them is not seen.",
    fix: 'Commit the schemas to this repository, or review their changes and waive it.',
    example: 'A skill has `"$ref": "../contracts/refund.json"`, and the submodule `contracts` is updated.',
  },
  'no-cards-found': {
    level: 'error',
    why: 'No agent card was found, in a file or in code, so the check guards nothing.',
    fix: 'Name the card in `cards`, or commit a snapshot of a generated one. A workflow that many repositories share can set `allow-no-cards`.',
    example: 'The only card is `config/billing.json`, and `cards` does not name it.',
  },
});
