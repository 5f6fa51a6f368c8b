import { capitalised } from '../../../util/capitalise.js';
import { problemRules } from '../../rules/define.js';
import type { FoundProblem } from '../../rules/findings.js';
import { generationsOf, type Misreading } from '../clients/client.js';
import { allMisreadings } from '../clients/index.js';
import type { Card } from '../model.js';

export const rules = problemRules({
  'misspelt-binding': {
    level: 'error',
    traits: ['no-bump-mends'],
    why: "A binding is meant to be `JSONRPC`, `GRPC` or `HTTP+JSON` but is spelt otherwise, so clients find no transport for it. A binding of the agent's own is fine.",
    fix: 'Write its exact name.',
    example: '`"protocolBinding": "REST"`.',
  },
  'wrong-form': {
    level: 'error',
    traits: ['no-bump-mends'],
    why: 'The card says something in a form that the official SDK of its protocol version does not read, such as that of another version. In a card for both 0.x and 1.x it is a warning, unless the change takes away a form that worked.',
    fix: 'Write the form that the message gives. The old one may stay beside it.',
    example: '`security` in place of `securityRequirements` in a 1.0 card.',
  },
});

export function misreadingProblem(card: Card, misreading: Misreading): FoundProblem {
  const { generation, label, outcome, fix, at, skill, misspeltBinding } = misreading;
  const message = `${capitalised(label)}: clients of A2A ${generation} ${outcome}`;
  if (misspeltBinding !== undefined)
    return { rule: rules['misspelt-binding'], subject: misspeltBinding || '""', message, fix, at };
  // The subject differs, so that a warning that becomes an error is not taken for an old one.
  if (generationsOf(card).length === 1)
    return { rule: rules['wrong-form'], subject: misreading.subject, skill, message, fix, at };
  const subject = `${misreading.subject} for ${generation}`;
  return {
    rule: rules['wrong-form'],
    subject,
    skill,
    message,
    fix: `${fix}, and keep the other version's form too`,
    at,
  };
}

export function* formProblems(card: Card): Iterable<FoundProblem> {
  for (const misreading of allMisreadings(card)) {
    if (!misreading.told) continue;
    const mild =
      misreading.told === 'warning' || (misreading.misspeltBinding === undefined && generationsOf(card).length > 1);
    yield { ...misreadingProblem(card, misreading), severity: mild ? 'warning' : undefined };
  }
}
