// Applies a policy's rule levels and waivers to findings, in place: a card may have 200,000.
import { type FoundChange, type FoundProblem, identify } from '../rules/findings.js';
import type { Bump, Level, RunProblem, Severity } from '../rules/types.js';
import type { Config, Waiver } from './config-types.js';
import type { Policy } from './policy.js';
import { highest } from './version-arithmetic.js';
import { coversRunProblem } from './waivers.js';

export type JudgedChange = FoundChange & { bump: Level; waived?: string };
export type JudgedProblem = FoundProblem & { severity: Severity; waived?: string };

function finderOf(waivers: Waiver[]): (rule: string, subject: string) => Waiver | undefined {
  const index = new Map(waivers.map((waiver) => [identify(waiver.rule, waiver.subject), waiver]));
  return (rule, subject) => (index.size > 0 ? index.get(identify(rule, subject)) : undefined);
}

export function judgeChanges(changes: FoundChange[], { rules, waivers }: Policy): JudgedChange[] {
  const waiverOf = finderOf(waivers);
  return changes.flatMap((change) => {
    const level = rules[change.rule.id] ?? change.rule.level;
    if (level === 'off') return [];
    const bump = level === 'error' ? 'major' : level === 'warning' ? 'patch' : level;
    if (level === 'warning') change.notable = true;
    return Object.assign(change, { bump, waived: waiverOf(change.rule.id, change.subject)?.reason } as const);
  });
}

export const neededBump = (changes: JudgedChange[]): Bump =>
  highest(changes.filter(({ waived }) => waived === undefined).map(({ bump }) => bump));

export function judgeProblems(problems: FoundProblem[], { rules, waivers }: Policy): JudgedProblem[] {
  const waiverOf = finderOf(waivers);
  return problems.flatMap((problem) => {
    const { rule, subject, cause, old, inBase, firmAgainst } = problem;
    const chosen = firmAgainst === 'config' ? undefined : (rules[rule.id] as Severity | 'off' | undefined);
    const level = chosen ?? problem.severity ?? rule.level;
    if (level === 'off') return [];
    const waiver = waiverOf(rule.id, subject) ?? (cause && waiverOf(cause.rule, cause.subject));
    const waived = waiver && !firmAgainst && (!waiver.merged || inBase) ? waiver.reason : undefined;
    return Object.assign(problem, { severity: old || waived !== undefined ? 'warning' : level, waived } as const);
  });
}

export function judgeRunProblems(problems: RunProblem[], { rules = {}, waivers = [] }: Config): RunProblem[] {
  return problems.flatMap((problem): RunProblem[] => {
    const severity = (rules[problem.rule] as Severity | 'off' | undefined) ?? problem.severity;
    if (severity === 'off') return [];
    const waived = waivers.find((waiver) => coversRunProblem(waiver, problem))?.reason;
    return [waived === undefined ? { ...problem, severity } : { ...problem, severity: 'warning', waived }];
  });
}

export const blocks = ({ severity }: { severity: Severity }): boolean => severity === 'error';

/** Whether a change breaks clients, with no waiver to excuse it. */
export const isBreak = ({ bump, waived }: JudgedChange): boolean => bump === 'major' && waived === undefined;
