import { quote } from '../../util/quote.js';
import { hasTrait, isOf } from '../policy/catalogue.js';
import type { CardReport, Change, Finding, Problem, Report, RunProblem } from './types.js';

/** A card's findings by what a reader does with them. None is in two groups. */
export interface Groups {
  breaking: Change[];
  errors: Problem[];
  waived: (Change | Problem)[];
  warnings: Problem[];
  notable: Change[];
  compatible: Change[];
  old: Problem[];
}

/** The change itself already says "removed with no deprecation". */
export const restatesRemoval = hasTrait('restates-change');

export function groupFindings({ changes, problems }: CardReport): Groups {
  const groups: Groups = { breaking: [], errors: [], waived: [], warnings: [], notable: [], compatible: [], old: [] };
  for (const change of changes) {
    if (change.waived !== undefined) groups.waived.push(change);
    else if (change.bump === 'major') groups.breaking.push(change);
    else groups[change.notable ? 'notable' : 'compatible'].push(change);
  }
  const waivedChanges = new Set(groups.waived.map(({ subject }) => subject));
  for (const problem of problems) {
    if (problem.waived === undefined) {
      groups[problem.severity === 'error' ? 'errors' : problem.old ? 'old' : 'warnings'].push(problem);
    } else if (!(restatesRemoval(problem) && waivedChanges.has(problem.subject))) groups.waived.push(problem);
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

/** Whether the breaking changes are what the card fails for. */
export const lacksBump = ({ errors }: Groups): boolean => errors.some(hasTrait('version'));

/** These three give a finding's message with what a reader asks next, and no full stop. */
export const withFix = ({ message, fix }: { message: string; fix?: string }): string =>
  fix ? `${message}. ${fix}` : message;

export const withVictims = ({ message, breaks }: Change): string => (breaks ? `${message}. Breaks ${breaks}` : message);

export const withReason = ({ message, waived = '' }: Pick<Finding, 'message' | 'waived'>): string =>
  `${message}. Reason: ${quote(waived, 500)}`;

/** The version that `toPass` sets, if it sets one. */
export const versionToSet = ({ toPass }: CardReport): string | undefined =>
  toPass.flatMap(({ remedy }) => (remedy?.kind === 'set-version' ? remedy.version : []))[0];

export const skillsToRestore = ({ toPass }: CardReport): string[] =>
  toPass.flatMap(({ remedy }) => (remedy?.kind === 'restore-skill' ? remedy.skill : []));

/** The one version that a run asks for. */
export const versionAskedFor = ({ version }: CardReport): string | undefined => version.enough ?? version.suggested;

/** A new deprecation is compatible, but it starts a clock for callers. */
export const isDeprecation = (change: Change): boolean =>
  (['skill-deprecated', 'card-deprecated', 'part-deprecated'] as const).some((id) => isOf(id)(change));

/** The file that a finding's or a step's `line` counts in. */
export const fileOf = ({ path, language }: CardReport, { file }: { file?: string }): string =>
  (language && file) || path;
