// Applies a policy's rule levels and waivers to findings, in place: a card may have 200,000.
import { type FoundChange, type FoundProblem, identify } from '../rules/findings.js';
import type { Bump, Level, Severity } from '../rules/types.js';
import type { Waiver } from './config-types.js';
import type { Policy } from './policy.js';
import { highest } from './version-arithmetic.js';

export type JudgedChange = FoundChange & { bump: Level; waived?: string };
export type JudgedProblem = FoundProblem & { severity: Severity; waived?: string };

function finderOf(waivers: Waiver[]): (rule: string, subject: string) => Waiver | undefined {
  const index = new Map(waivers.map((waiver) => [identify(waiver.rule, waiver.subject), waiver]));
  return (rule, subject) => (index.size > 0 ? index.get(identify(rule, subject)) : undefined);
}

export function judgeChanges(changes: FoundChange[], { rules, waivers }: Policy): JudgedChange[] {
  const waiverOf = finderOf(waivers);
  return changes.map((change) =>
    Object.assign(change, {
      bump: (rules[change.rule.id] as Level | undefined) ?? change.rule.level,
      waived: waiverOf(change.rule.id, change.subject)?.reason,
    }),
  );
}

export const neededBump = (changes: JudgedChange[]): Bump =>
  highest(changes.filter(({ waived }) => waived === undefined).map(({ bump }) => bump));

export function judgeProblems(problems: FoundProblem[], { rules, waivers }: Policy): JudgedProblem[] {
  const waiverOf = finderOf(waivers);
  return problems.flatMap((problem) => {
    const { rule, subject, cause, old, inBase } = problem;
    const level = (rules[rule.id] as Severity | 'off' | undefined) ?? problem.severity ?? rule.level;
    if (level === 'off') return [];
    const waiver = waiverOf(rule.id, subject) ?? (cause && waiverOf(cause.rule, cause.subject));
    const waived = waiver && (!waiver.merged || inBase) ? waiver.reason : undefined;
    return Object.assign(problem, { severity: old || waived !== undefined ? 'warning' : level, waived } as const);
  });
}

export const blocks = ({ severity }: { severity: Severity }): boolean => severity === 'error';

/** Whether a change breaks clients, with no waiver to excuse it. */
export const isBreak = ({ bump, waived }: JudgedChange): boolean => bump === 'major' && waived === undefined;
