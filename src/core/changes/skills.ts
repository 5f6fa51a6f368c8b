import { nearest } from '../../util/nearest.js';
import { quote } from '../../util/quote.js';
import { likeness, wordsOf } from '../../util/words.js';
import type { Skill } from '../card/model.js';
import { changeRules } from '../rules/define.js';
import type { FoundChange } from '../rules/findings.js';
import { detailChanges, rules as detailRules, sameDetails } from './details.js';
import { describeRemoval, lifecycleChanges, rules as lifecycleRules, sameLifecycle } from './lifecycle.js';
import { type Comparison, type Matching, match, reordered } from './matching.js';

export const rules = changeRules({
  'skill-removed': {
    level: 'major',
    why: 'A skill is gone, or its id changed, which is the same to its callers.',
    fix: 'Deprecate it with a sunset first, and remove it with a major bump once that day has come. To rename a skill, add the new one and deprecate the old.',
    example: 'The id `refund` becomes `refund-payment`.',
  },
  'skill-added': {
    level: 'minor',
    why: 'The card offers a new skill.',
    fix: 'Raise the minor number.',
    example: 'A skill `send-reminder` is added.',
  },
});

/** Past this many pairs only equal names and descriptions hint at a rename, which keeps the work linear. */
const MOST_PAIRS = 2500;

function likelyRenames({ removed, added }: Matching<Skill>): Map<Skill, string> {
  if (removed.length === 0 || added.length === 0) return new Map();
  const byName = match(removed, added, ({ name }) => name);
  const byText = match(byName.removed, byName.added, ({ description }) => description?.value || undefined);
  const renames = new Map([...byName.shared, ...byText.shared].map(({ old, next }) => [old, next.id]));
  if (byText.removed.length * byText.added.length > MOST_PAIRS || byText.removed.length === 0) return renames;

  const words = ({ id, name = '', description }: Skill): Set<string> =>
    wordsOf(`${id} ${name} ${description?.value ?? ''}`);
  const candidates = new Map(byText.added.map((skill) => [skill.id, words(skill)]));
  for (const old of byText.removed) {
    const own = words(old);
    const id =
      nearest(old.id, candidates.keys()) ?? [...candidates].find(([, other]) => likeness(own, other) >= 0.6)?.[0];
    if (id !== undefined && candidates.delete(id)) renames.set(old, id);
  }
  return renames;
}

const nameOf = ({ id }: Skill): string => `skill ${quote(id)}`;

export function* skillChanges({ head, skills, today }: Comparison): Iterable<FoundChange> {
  const renames = likelyRenames(skills);
  for (const old of skills.removed) {
    const successor = renames.get(old);
    const hint = successor === undefined ? '' : `; it looks renamed to ${quote(successor)}`;
    yield {
      rule: rules['skill-removed'],
      subject: old.id,
      skill: old.id,
      where: nameOf(old),
      what: `removed ${describeRemoval(old.lifecycle, today)}${hint}`,
      breaks: 'every caller of it',
      at: head.skills.get(successor ?? '')?.idPath ?? head.skillsPath,
      was: old.path,
    };
  }
  for (const next of skills.added) {
    const { id, path: at } = next;
    yield { rule: rules['skill-added'], subject: id, skill: id, where: nameOf(next), what: 'added', at };
  }

  const rule = detailRules['detail-changed'];
  for (const { old, next } of skills.shared) {
    if (old.id === next.id && sameLifecycle(old.lifecycle, next.lifecycle) && sameDetails(old.details, next.details))
      continue;
    const owner = { where: nameOf(next), subject: next.id, skill: next.id, path: next.path, notable: ['description'] };
    if (old.id !== next.id) {
      const what = `given an id; it was known only as ${quote(old.id)}`;
      yield { rule, subject: `${next.id} id`, skill: next.id, where: owner.where, what, notable: true, at: next.path };
    }
    yield* lifecycleChanges(old.lifecycle, next.lifecycle, owner, lifecycleRules['skill-deprecated']);
    yield* detailChanges(old.details, next.details, owner);
  }
  const sameId = skills.shared.filter(({ old, next }) => old.id === next.id);
  if (reordered(sameId, head.skills.values())) {
    yield { rule, subject: 'order of skills', where: 'skills', what: 'reordered', at: head.skillsPath };
  }
}
