// Does an agent's live card harm us, who pinned an earlier one?
import { loadRevisions } from '../../core/card/load.js';
import type { Card } from '../../core/card/model.js';
import { compare, findChanges } from '../../core/changes/index.js';
import type { Comparison } from '../../core/changes/matching.js';
import type { Config } from '../../core/policy/config-types.js';
import { harmTo, inRange } from '../../core/policy/harm.js';
import { judgeRunProblems } from '../../core/policy/levels.js';
import { policyFor } from '../../core/policy/policy.js';
import type { ProblemRule } from '../../core/rules/define.js';
import { type FoundChange, identityOf } from '../../core/rules/findings.js';
import { upstreamRules } from '../../core/rules/upstream.js';
import { capitalised } from '../../util/capitalise.js';
import { compact, type JsonObject, sameJson } from '../../util/json.js';
import { quote } from '../../util/quote.js';
import { breaksFor } from './breaks.js';
import { deprecationProblems, successorIn } from './deprecations.js';
import { descriptionProblems } from './descriptions.js';
import { problem, REPIN, UPDATE } from './problem.js';
import type { Pin, PinReport, UpstreamProblem } from './types.js';

const messageOf = ({ where, what }: FoundChange): string => capitalised(`${where}: ${what}`);

function breakProblem(
  rule: ProblemRule,
  change: FoundChange,
  { base, head }: Comparison,
  fix: string,
): UpstreamProblem {
  const { skill, example, breaks } = change;
  const replacedBy = skill === undefined ? undefined : successorIn(head, base.skills.get(skill));
  return problem(rule, {
    subject: identityOf(change),
    message: messageOf(change) + (breaks ? `. Breaks ${breaks}` : ''),
    fix: `${replacedBy === undefined ? fix : `Call ${quote(replacedBy)} instead`}, then ${UPDATE}`,
    skill,
    example,
    replacedBy,
  });
}

function rangeProblems({ range }: Pin, { head }: Comparison, hasLeft: boolean): UpstreamProblem[] {
  if (range === undefined || inRange(head, range)) return [];
  const version = head.version ? `The version ${quote(head.version.value)}` : 'A card with no version';
  return [
    problem(upstreamRules[hasLeft ? 'upstream-out-of-range' : 'pin-unmatched'], {
      subject: `range ${range}`,
      message: `${version} is outside the pin's range ${quote(range)}`,
      fix: `Check your calls against it, then ${REPIN.range}`,
    }),
  ];
}

const unmatchedSkills = ({ skills = [] }: Pin, { base, head }: Comparison): UpstreamProblem[] =>
  skills
    .filter((id) => !base.skills.has(id) && !head.skills.has(id))
    .map((id) =>
      problem(upstreamRules['pin-unmatched'], {
        subject: id,
        skill: id,
        message: `The pin names the skill ${quote(id)}, which the agent does not have`,
        fix: capitalised(REPIN.skills),
      }),
    );

/** Of the config, the rules' levels and `noticeDays` apply. Waivers and overrides are about our own cards. */
export function judgePin(pin: Pin, live: JsonObject, today: string, { rules, deprecation }: Config): PinReport {
  const isSame = sameJson(pin.card, live);
  const sides = (isSame ? [live] : [pin.card, live]).map((card) => ({ path: pin.url, text: JSON.stringify(card) }));
  const [base, head = base] = loadRevisions(sides).map((revision) => revision?.card) as [Card, Card?];
  const comparison = compare(base, head, today);
  const changes = isSame ? [] : findChanges(comparison);
  const harm = isSame ? [] : harmTo(pin, comparison, changes);

  const called = new Set(pin.skills ?? base.skills.keys());
  const kept = comparison.skills.shared.filter(({ old }) => called.has(old.id));
  const offered = [...kept.map(({ next }) => next), ...comparison.skills.added.filter(({ id }) => called.has(id))];
  const { certain, possible } = breaksFor(called, harm, comparison, changes);
  const hasLeftRange = harm.some(({ kind }) => kind === 'out-of-range');
  const found = [
    ...certain.map((change) => breakProblem(upstreamRules['upstream-break'], change, comparison, 'Adapt your calls')),
    ...rangeProblems(pin, comparison, hasLeftRange),
    ...deprecationProblems(head, offered, today, policyFor({ deprecation }, pin.url).noticeDays),
    ...possible.map((change) =>
      breakProblem(upstreamRules['upstream-possible-break'], change, comparison, 'Check whether you use it'),
    ),
    ...descriptionProblems(kept),
    ...unmatchedSkills(pin, comparison),
  ];
  const problems = judgeRunProblems(found, { rules }) as UpstreamProblem[];

  const told = new Set(problems.map(({ subject }) => subject));
  const others = changes.filter(
    (change) => !told.has(identityOf(change)) && (change.rule.level === 'major' || !told.has(change.subject)),
  );
  return compact({
    url: pin.url,
    name: base.name,
    status: isSame ? 'unchanged' : 'changed',
    version: compact({ pinned: base.version?.value, live: head.version?.value }),
    problems: problems.toSorted((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error')),
    changes: others.map((change) => ({
      rule: change.rule.id,
      bump: change.rule.level,
      subject: change.subject,
      message: messageOf(change),
    })),
  });
}
