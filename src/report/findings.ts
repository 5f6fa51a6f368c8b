import { quoteJson } from '../text/quote.js';
import type { CardReport, Change, Problem, Report, RunProblem } from './types.js';

/** A card's findings by what a reader does with them. Each is in one group. */
export interface Groups {
  breaking: Change[];
  errors: Problem[];
  waived: (Change | Problem)[];
  warnings: Problem[];
  notable: Change[];
  compatible: Change[];
  old: Problem[];
}

export function groupFindings({ changes, problems }: CardReport): Groups {
  const groups: Groups = { breaking: [], errors: [], waived: [], warnings: [], notable: [], compatible: [], old: [] };
  for (const change of changes) {
    if (change.waived !== undefined) groups.waived.push(change);
    else if (change.bump === 'major') groups.breaking.push(change);
    else groups[change.notable ? 'notable' : 'compatible'].push(change);
  }
  for (const problem of problems) {
    if (problem.waived !== undefined) groups.waived.push(problem);
    else if (problem.severity === 'error') groups.errors.push(problem);
    else groups[problem.old ? 'old' : 'warnings'].push(problem);
  }
  return groups;
}

export const runErrors = ({ problems }: Report): RunProblem[] =>
  problems.filter(({ severity }) => severity === 'error');

/** Failures, then announced breaks, then the rest. */
export function byUrgency(cards: readonly CardReport[]): CardReport[] {
  const urgency = (card: CardReport): number => (card.passed ? (card.requiredBump === 'major' ? 1 : 0) : 2);
  return cards.toSorted((a, b) => urgency(b) - urgency(a));
}

/** Who a change breaks and the value that shows it; empty when neither is known. */
export function whoBreaks({ breaks, example }: Change): string {
  const shown = example === undefined ? undefined : `for example ${quoteJson(example)}`;
  return [breaks, shown].filter(Boolean).join(', ');
}
