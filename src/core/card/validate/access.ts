import { nearest } from '../../../util/nearest.js';
import { quote } from '../../../util/quote.js';
import { problemRules } from '../../rules/define.js';
import type { FoundProblem } from '../../rules/findings.js';
import type { Card } from '../model.js';
import { asksForCredentials } from '../read/requirements.js';
import { rules as endpointRules } from './endpoints.js';
import { rules as formRules } from './forms.js';

export { asksForCredentials };

const authenticationRules = problemRules({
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
});

export const rules = { ...endpointRules, ...formRules, ...authenticationRules };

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
}
