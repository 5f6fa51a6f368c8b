// What a failing card needs in order to pass: edits, or else waivers.

import type { Card, Lifecycle } from '../card/model.js';
import { ruleHas } from '../rules/define.js';
import { identify } from '../rules/findings.js';
import type { Remedy } from '../rules/types.js';
import { blocks, isBreak, type JudgedChange, type JudgedProblem } from './levels.js';

const retired = (lifecycle: Lifecycle, sunset: string): Lifecycle => ({
  ...lifecycle,
  deprecated: true,
  sunset: { value: sunset, path: [] },
});

/** The head as it will be once the remedies are applied. */
function mended(base: Card, head: Card, remedies: Remedy[]): Card {
  const skills = new Map(head.skills);
  let { lifecycle } = head;
  for (const remedy of remedies) {
    if (remedy.kind === 'set-version') continue;
    const id = remedy.kind === 'restore-card' ? undefined : remedy.skill;
    const skill = id === undefined ? undefined : (remedy.kind === 'restore-skill' ? base : head).skills.get(id);
    if (skill) skills.set(skill.id, { ...skill, lifecycle: retired(skill.lifecycle, remedy.sunset) });
    else lifecycle = retired(lifecycle, remedy.sunset);
  }
  // A skill that comes back keeps its place, so its return is no reordering.
  const restored = remedies.some(({ kind }) => kind === 'restore-skill');
  const inBaseOrder = [...base.skills.keys(), ...skills.keys()].flatMap((id) => skills.get(id) ?? []);
  // The head has read only the schema files that it still refers to.
  const file = (path: string) => head.schemaContext.file?.(path) ?? base.schemaContext.file?.(path);
  return restored
    ? {
        ...head,
        lifecycle,
        skills: new Map(inBaseOrder.map((skill) => [skill.id, skill])),
        schemaContext: { ...head.schemaContext, file },
      }
    : { ...head, lifecycle, skills };
}

/** A skill that comes back may bring a mode or a scheme with it, but it mends none of these. */
const outlastsRemedies = (change: JudgedChange): boolean => isBreak(change) && ruleHas(change.rule, 'outlasts-restore');

/**
 * The problems whose fixes make a card pass, in order. Keeping a skill or deprecating one changes what the version
 * must be, so `judgeVersion` is asked again with those remedies applied, unless a break outlasts them.
 */
export function stepsToPass(
  problems: { version: JudgedProblem[]; others: JudgedProblem[]; changes: JudgedChange[] },
  cards: { base?: Card; head?: Card },
  judgeVersion: (head: Card) => JudgedProblem[],
): JudgedProblem[] {
  const errors = problems.others.filter(blocks);
  if (errors.length === 0 && !problems.version.some(blocks)) return [];
  const remedies = errors.flatMap(({ remedy }) => remedy ?? []);
  const { base, head } = cards;
  const version =
    base && remedies.length > 0 && !problems.changes.some(outlastsRemedies)
      ? judgeVersion(mended(base, head ?? base, remedies))
      : problems.version;
  const bump = version.filter((problem) => problem.waived === undefined && (blocks(problem) || problem.remedy));
  return head ? [...bump, ...errors] : [...errors, ...bump];
}

/** What waivers would have to name: each break that lacks its bump, and each error that follows from none. */
export function waivable(changes: JudgedChange[], problems: JudgedProblem[]): { rule: string; subject: string }[] {
  const errors = problems.filter(blocks);
  const unbumped = errors.some(({ rule }) => ruleHas(rule, 'missing-bump'));
  const breaks = unbumped ? changes.filter(isBreak) : [];
  const others = errors.filter(({ rule }) => !ruleHas(rule, 'version') && !ruleHas(rule, 'unreadable'));
  const named = [
    ...breaks.map(({ rule, subject }) => ({ rule: rule.id, subject })),
    ...others.map(({ rule, subject, cause }) => cause ?? { rule: rule.id, subject }),
  ];
  return [...new Map(named.map((waiver) => [identify(waiver.rule, waiver.subject), waiver])).values()];
}
