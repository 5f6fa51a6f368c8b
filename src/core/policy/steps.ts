// What a failing card needs in order to pass: edits, or else waivers.

import { toPointer } from '../../util/json.js';
import { joinWords, quote } from '../../util/quote.js';
import type { Card, Lifecycle } from '../card/model.js';
import { rules as authenticationRules } from '../changes/authentication-rules.js';
import { rules as endpointRules } from '../changes/endpoints.js';
import { type ChangeRule, ruleHas } from '../rules/define.js';
import { identify, identityOf } from '../rules/findings.js';
import type { Remedy } from '../rules/types.js';
import type { BumpVerdict } from './bump.js';
import { blocks, isBreak, type JudgedChange, type JudgedProblem } from './levels.js';
import { resigning, rules as signatureRules } from './signatures.js';
import { rules as versionRules } from './version-rules.js';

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

/** Leaves out the breaks that an error's own fix takes back. What was to replace such a part stays, as an addition. */
function withoutUndone(changes: JudgedChange[], errors: JudgedProblem[]): JudgedChange[] {
  const damage = errors.filter(({ rule }) => ruleHas(rule, 'no-bump-mends'));
  const early = errors.filter(({ rule, remedy }) => ruleHas(rule, 'early-removal') && !remedy);
  if (damage.length + early.length === 0) return changes;
  const causes = (problems: JudgedProblem[]): Set<string> =>
    new Set(problems.map(({ cause, at }) => (cause ? identify(cause.rule, cause.subject) : toPointer(at))));
  const [repaired, kept] = [causes(damage), causes(early)];
  return changes.flatMap((change): JudgedChange[] => {
    if (!isBreak(change)) return [change];
    if (repaired.has(identityOf(change)) || (!change.was && repaired.has(toPointer(change.at)))) return [];
    if (!kept.has(identityOf(change))) return [change];
    return change.was ? [] : [{ ...change, bump: 'minor' }];
  });
}

/** The changes that will stand once every error is mended, which is what the version must answer for. */
export function changesOnceMended(
  changes: JudgedChange[],
  errors: JudgedProblem[],
  { base, head }: { base?: Card; head?: Card },
  changesIn: (head: Card) => JudgedChange[],
): JudgedChange[] {
  const remedies = errors.flatMap(({ remedy }) => remedy ?? []);
  const rest = withoutUndone(changes, errors);
  if (!base || remedies.length === 0 || rest.some(outlastsRemedies)) return rest;
  return withoutUndone(changesIn(mended(base, head ?? base, remedies)), errors);
}

/** The version's problems in the card as it stands, naming only the version that it needs in the end. */
export function withOneVersion(
  now: BumpVerdict,
  then: BumpVerdict,
  errors: JudgedProblem[],
  version: string | undefined,
): JudgedProblem[] {
  if (now.suggested === then.suggested || then.suggested === undefined) return now.problems;
  const restored = errors.filter(({ remedy }) => remedy?.kind === 'restore-skill').length;
  const once = restored === 0 ? 'With the other errors mended' : `With the ${restored === 1 ? 'skill' : 'skills'} back`;
  const { fix = 'Mend the other errors', remedy } = then.problems[0] ?? {};
  const enough = `${once}, ${then.suggested === version ? 'it can stay as it is' : `${quote(then.suggested)} is enough`}`;
  return now.problems.map((problem, index) => {
    const message = now.shortfall && index === 0 ? `${now.shortfall}. ${enough}` : problem.message;
    return { ...problem, message, fix, remedy };
  });
}

const KEEPABLE = new Map<ChangeRule, string>([
  [endpointRules['interface-removed'], 'endpoint'],
  [authenticationRules['scheme-changed'], 'scheme'],
  [authenticationRules['authentication-removed'], 'scheme'],
]);

/** Where every break is a moved endpoint or a changed scheme, offering both forms is the kinder way. */
function orKeepingBoth(step: JudgedProblem, changes: JudgedChange[]): JudgedProblem {
  const breaks = changes.filter(isBreak);
  const kinds = [...new Set(breaks.map(({ rule }) => KEEPABLE.get(rule) ?? ''))];
  const hasSuccessor = breaks.some(({ was }) => !was) || changes.some(({ bump }) => bump === 'minor');
  if (kinds.length === 0 || kinds.includes('') || !hasSuccessor || step.rule !== versionRules['version-not-bumped'])
    return step;
  const fix = `${step.fix}; or keep the old ${joinWords(kinds)} beside the new, which needs only a minor bump`;
  return { ...step, fix };
}

/** The problems whose fixes make a card pass, in order. `version` and `changes` allow for the fixes of `errors`. */
export function stepsToPass(
  version: JudgedProblem[],
  errors: JudgedProblem[],
  changes: JudgedChange[],
  { base, head }: { base?: Card; head?: Card },
): JudgedProblem[] {
  const bump = version
    .filter((problem) => problem.waived === undefined && (blocks(problem) || problem.remedy))
    .slice(0, 1)
    .map((step) => orKeepingBoth(step, changes));
  const others = errors.filter(({ remedy }) => !bump[0]?.remedy || remedy?.kind !== 'set-version');
  const steps = head ? [...bump, ...others] : [...others, ...bump];
  const card = head ?? base;
  const isResigning = ({ rule }: JudgedProblem): boolean => rule === signatureRules['signature-stale'];
  const edits = steps.filter((step) => !isResigning(step));
  const isEdited = edits.some(({ remedy }) => remedy);
  return [...edits, ...(card && (isEdited || edits.length < steps.length) ? resigning(card) : [])];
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
