// `repo/` finds these. They are declared apart from it, since the config that it reads may name them.
import { problemRules } from './define.js';

export const repoRules = problemRules({
  'twins-disagree': {
    level: 'warning',
    why: 'Two cards in one folder, such as `agent.json` and `agent-card.json`, say different things. Older clients read one and newer clients the other, so they bind to different promises.',
    fix: 'Make the same edit in both, or make one a symbolic link to the other.',
    example: 'A skill is added to `.well-known/agent-card.json` and not to `.well-known/agent.json`.',
  },
  'well-known-name-lost': {
    level: 'warning',
    why: 'A card no longer has a name under `.well-known/` that clients look for. The layout of a repository does not prove what is served, so this does not block.',
    fix: 'Keep a copy or a link under the old name, or see that the server still answers there.',
    example: '`.well-known/agent.json` is renamed to `.well-known/agent-card.json`.',
  },
  'card-no-longer-guarded': {
    level: 'warning',
    why: 'A card has moved to a name or a folder where discovery does not look. This change is checked, but later ones will not be.',
    fix: 'Add the new path to `cards` in the config.',
    example: '`agent.json` is renamed to `billing.json`.',
  },
  'card-link-broken': {
    level: 'error',
    why: "A card's path is a symbolic link that leads nowhere, or out of the repository, so the card cannot be checked.",
    fix: 'Point the link at a committed file by a relative path, or commit the card itself.',
    example: '`.well-known/agent.json` links to `../card.json`, which is deleted.',
  },
  'submodule-not-read': {
    level: 'warning',
    why: "A card's `$ref` leads into a submodule that has moved to another commit. Its files are in another repository, so a break in them is not seen.",
    fix: 'Review the changes to those schemas by hand, or commit them to this repository.',
    example: 'A skill has `"$ref": "../contracts/refund.json"`, and the submodule `contracts` is updated.',
  },
  'no-cards-found': {
    level: 'warning',
    why: 'No file was taken for an agent card, so the check guards nothing.',
    fix: 'Name the card in `cards`. For a card that lives in code, use `card-command`.',
    example: 'The only card is `config/billing.json`, and `cards` does not name it.',
  },
});
