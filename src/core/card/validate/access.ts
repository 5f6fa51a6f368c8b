import { nearest } from '../../../util/nearest.js';
import { quote } from '../../../util/quote.js';
import { problemRules } from '../../rules/define.js';
import type { FoundProblem } from '../../rules/findings.js';
import type { Card } from '../model.js';
import { asksForCredentials } from '../read/requirements.js';

export const rules = problemRules({
  'no-authentication': {
    level: 'warning',
    why: 'The card offers a public endpoint and asks for no authentication, or has just dropped all of it.',
    fix: 'Declare a scheme and require it. If the agent is open on purpose, turn this rule off.',
    example: 'A card with `securitySchemes` and no `security`.',
  },
  'undeclared-scheme': {
    level: 'error',
    why: 'A security requirement names a scheme that `securitySchemes` lacks, so no client can meet it.',
    fix: 'Declare the scheme, or correct the name.',
    example: '`"security": [{ "sso": [] }]` with no scheme named `sso`.',
  },
  'legacy-url-missing': {
    level: 'warning',
    why: 'The card offers protocol 0.x only in `supportedInterfaces`. Clients of 0.x read the top-level `url`.',
    fix: 'Add `url` and `protocolVersion` beside `supportedInterfaces`.',
    example: 'An interface with `"protocolVersion": "0.3"` in a card with no `url`.',
  },
});

const MOST_HINT_PAIRS = 10_000;
export const openAccess = ({ authentication }: Card, message: string): FoundProblem => ({
  rule: rules['no-authentication'],
  subject: 'authentication',
  message,
  fix: 'Require a security scheme, unless the agent is open on purpose',
  at: authentication.path,
});

export function* accessProblems(card: Card): Iterable<FoundProblem> {
  const { endpoints, authentication } = card;
  const open = endpoints.find(({ address }) => address.reach === 'public');
  if (open && !asksForCredentials(card)) {
    const cause =
      authentication.schemes.length > 0 ? 'declares schemes but requires none' : 'asks for no authentication';
    yield openAccess(card, `The endpoint ${quote(open.address.written)} is public, and the card ${cause}`);
  }

  const names = authentication.schemes.filter(({ named }) => named).map(({ label }) => label);
  const hinted = names.length * authentication.undeclared.length <= MOST_HINT_PAIRS;
  for (const { value: name, path: at } of authentication.undeclared) {
    const slip = hinted ? nearest(name, names) : undefined;
    yield {
      rule: rules['undeclared-scheme'],
      subject: name,
      message: `A requirement names the scheme ${quote(name)}, which \`securitySchemes\` does not declare`,
      fix: slip ? `Change ${quote(name)} to ${quote(slip)}` : `Declare ${quote(name)} under \`securitySchemes\``,
      at,
    };
  }

  const old = endpoints.find(({ protocol }) => protocol?.value.startsWith('0.'));
  if (old && !endpoints.some(({ legacy }) => legacy)) {
    yield {
      rule: rules['legacy-url-missing'],
      subject: 'url',
      message: `Protocol ${old.protocol?.value} is offered, but its clients read the top-level \`url\`, which the card lacks`,
      fix: `Add ${quote(`"url": ${JSON.stringify(old.address.written)}`)} at the top level`,
      at: old.path,
    };
  }
}
