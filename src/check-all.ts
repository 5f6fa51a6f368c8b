import { checkCard } from './check.js';
import type { CardInput, CheckSettings } from './input.js';
import { blocks } from './policy/judge.js';
import { highest } from './policy/versions.js';
import { waiverProblems } from './policy/waivers.js';
import type { Report, RunProblem, Severity } from './report/types.js';

/** What the caller found while gathering the cards. */
export interface Surroundings extends Partial<Pick<Report, 'skipped' | 'problems' | 'configChanges' | 'notes'>> {
  /** The cards that the change leaves alone. */
  unchanged?: { path: string; text: string }[];
}

export function checkAll(inputs: CardInput[], settings: CheckSettings, surroundings: Surroundings = {}): Report {
  const { skipped = [], configChanges = [], notes = [] } = surroundings;
  const { rules = {}, waivers = [] } = settings.config ?? {};
  const cards = inputs.map((input) => checkCard({ ...input, ...settings }));
  const compared = inputs.length === 0 || inputs.some(({ base }) => base !== undefined);
  const found = [...(surroundings.problems ?? []), ...(compared ? waiverProblems(waivers, cards) : [])];
  const problems = found.flatMap((problem): RunProblem[] => {
    const severity = (rules[problem.rule] as Severity | 'off' | undefined) ?? problem.severity;
    return severity === 'off' ? [] : [{ ...problem, severity }];
  });
  return {
    passed: cards.every(({ passed }) => passed) && !problems.some(blocks),
    requiredBump: highest(cards.map(({ requiredBump }) => requiredBump)),
    cards,
    skipped,
    problems,
    configChanges,
    notes,
  };
}
