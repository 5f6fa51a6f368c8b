import { fromPointer, isObject, type Json, sameJson, valueAt } from '../../util/json.js';
import { retirementOf } from '../card/marked-parts.js';
import type { Card, Details } from '../card/model.js';
import { changeRules } from '../rules/define.js';
import type { FoundChange } from '../rules/findings.js';
import { detailChanges, sameDetails } from './details.js';
import { describeRemoval, lifecycleChanges, rules as lifecycleRules } from './lifecycle.js';
import type { Comparison } from './matching.js';

export const rules = changeRules({
  'card-removed': {
    level: 'major',
    why: 'The card is deleted, so its agent can no longer be found.',
    fix: 'Deprecate the card, or all of its skills, with a sunset first, and delete it once that day has come. A deletion needs no bump.',
    example: '`.well-known/agent-card.json` is deleted.',
  },
});

export const cardRemoval = (card: Card, today: string): FoundChange => ({
  rule: rules['card-removed'],
  subject: 'card',
  where: 'the card',
  what: `deleted ${describeRemoval(retirementOf(card), today)}`,
  breaks: 'every client of the agent',
  at: [],
});

/** Pointers to the parts of a card that its skill schemas refer to. Those are compared as schemas. */
function referencedParts({ skills, document }: Card): Set<string> {
  const pointers = new Set<string>();
  const pending = [...skills.values()].flatMap(({ schemas }): (Json | undefined)[] => [
    schemas.input?.value,
    schemas.output?.value,
  ]);
  while (pending.length > 0) {
    const value = pending.pop();
    if (typeof value !== 'object' || value === null) continue;
    const pointer = isObject(value) && typeof value.$ref === 'string' && /^#(\/.*)/.exec(value.$ref)?.[1];
    if (pointer && !pointers.has(pointer)) {
      pointers.add(pointer);
      pending.push(valueAt(document, fromPointer(pointer)));
    }
    for (const child of Object.values(value)) pending.push(child);
  }
  return pointers;
}

export function* cardChanges({ base, head }: Comparison): Iterable<FoundChange> {
  const owner = { where: 'the card', subject: '', path: [], notable: ['name'] };
  yield* lifecycleChanges(
    base.lifecycle,
    head.lifecycle,
    { ...owner, subject: 'card' },
    lifecycleRules['card-deprecated'],
  );
  if (sameDetails(base.details, head.details)) return;
  const skip = new Set([...referencedParts(base), ...referencedParts(head)]);
  // What one side reads and the other does not, such as the credentials of a dropped scheme, was not itself edited.
  const edited = ({ details }: Card): Details =>
    new Map(
      [...details].filter(([, { path }]) => !sameJson(valueAt(base.document, path), valueAt(head.document, path))),
    );
  yield* detailChanges(edited(base), edited(head), { skip, ...owner });
}
