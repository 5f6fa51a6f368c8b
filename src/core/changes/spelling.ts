// Changes that leave a card's meaning as it was, but not what its clients read from it.

import { generationsOf, type Misreading } from '../card/clients/client.js';
import { allMisreadings } from '../card/clients/index.js';
import type { Card } from '../card/model.js';
import { changeRules } from '../rules/define.js';
import type { FoundChange } from '../rules/findings.js';
import { type Comparison, writtenAlike } from './matching.js';

export const rules = changeRules({
  'spelling-broken': {
    level: 'major',
    traits: ['outlasts-restore'],
    why: 'Something that clients could read is now written in a form that they cannot. It comes with an error, which no bump mends.',
    fix: 'Write it as it was.',
    example: '`JSONRPC` becomes `JSON-RPC`.',
  },
  'spelling-repaired': {
    level: 'patch',
    why: 'Something that clients could not read is now written in a form that they can.',
    fix: 'Raise the patch number.',
    example: '`rest` becomes `HTTP+JSON`.',
  },
});

const keyOf = ({ generation, subject }: Misreading): string => `${subject} for ${generation}`;

/** What the clients of `card` misread, and those of `other` read rightly. */
export function misreadOnlyIn(card: Card, other: Card): Misreading[] {
  const misreadings =
    writtenAlike(card, other, 'endpoints') && writtenAlike(card, other, 'authentication')
      ? card.misreadings.rest()
      : allMisreadings(card);
  if (misreadings.length === 0) return [];
  const shared = new Set(allMisreadings(other).map(keyOf));
  const generations = generationsOf(other);
  return misreadings.filter(
    (each) => generations.includes(each.generation) && !shared.has(keyOf(each)) && each.isIn(other),
  );
}

export function brokenSpelling(misreading: Misreading): FoundChange {
  const { generation, label, outcome, at, skill } = misreading;
  return {
    rule: rules['spelling-broken'],
    subject: keyOf(misreading),
    skill,
    where: label,
    what: `respelt, and clients of A2A ${generation} ${outcome}`,
    breaks: `clients that speak A2A ${generation}`,
    at,
  };
}

export function* spellingChanges({ base, head }: Comparison): Iterable<FoundChange> {
  for (const misreading of misreadOnlyIn(head, base)) yield brokenSpelling(misreading);
  for (const misreading of misreadOnlyIn(base, head)) {
    const { generation, label, at, skill } = misreading;
    const what = `now written so that clients of A2A ${generation} read it`;
    yield { rule: rules['spelling-repaired'], subject: keyOf(misreading), skill, where: label, what, at, was: at };
  }
}
