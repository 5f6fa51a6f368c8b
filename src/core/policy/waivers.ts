import { append } from '../../util/collections.js';
import { nearest } from '../../util/nearest.js';
import { quote, quoteList } from '../../util/quote.js';
import { idOf } from '../card/loaded.js';
import { problemRules } from '../rules/define.js';
import { identify, runProblem } from '../rules/findings.js';
import type { RunProblem } from '../rules/types.js';
import type { Waiver } from './config-types.js';
import { namesOf, waiversFor } from './policy.js';

/** Stands in the waiver that a comment offers, and must be replaced. */
export const REASON_PLACEHOLDER = 'SAY WHY THIS IS SAFE';

export const rules = problemRules({
  'waiver-unused': {
    level: 'warning',
    why: 'A new waiver matches no finding. It is spent once merged, so it cannot cover a later change either.',
    fix: 'Copy `rule` and `subject` from the report, or remove the waiver.',
    example: 'A waiver is merged ahead of the change that it was meant for.',
  },
  'waiver-ambiguous': {
    level: 'error',
    why: 'A waiver with no `card` matches findings in several cards, but a waiver covers only one finding.',
    fix: 'Write one waiver for each, with its `card`.',
    example: 'Two cards lose a skill named `search`.',
  },
});

export const describeWaiver = ({ rule, subject, card }: Waiver): string =>
  `${quote(rule)} on ${quote(subject)}${card === undefined ? '' : ` in ${quote(card)}`}`;

/** A waiver that is too wide cannot be excused by another. */
export const coversRunProblem = (waiver: Waiver, { rule, subject, path = '' }: RunProblem): boolean =>
  waiver.rule === rule &&
  waiver.subject === subject &&
  rule !== rules['waiver-ambiguous'].id &&
  waiversFor([waiver], [path]).length > 0;

interface CheckedCard extends Record<'changes' | 'problems', { rule: string; subject: string }[]> {
  path: string;
  id?: string;
  name?: string;
  movedFrom?: string;
  formerId?: string;
  twins?: string[];
}

/** All that a waiver's `card` may call a card. */
export const waiverNames = (card: Omit<CheckedCard, 'changes' | 'problems'>): string[] => [
  ...namesOf(card),
  ...namesOf({ path: card.movedFrom ?? card.path, id: card.formerId }),
  ...(card.twins ?? []),
];

export function waiverProblems(waivers: Waiver[], cards: CheckedCard[], ofRun: RunProblem[]): RunProblem[] {
  if (waivers.length === 0) return [];
  const holders = new Map<string, CheckedCard[]>();
  for (const card of cards) {
    for (const key of new Set(
      [...card.changes, ...card.problems].map(({ rule, subject }) => identify(rule, subject)),
    )) {
      append(holders, key, card);
    }
  }
  const someFindings = [...holders.keys()].slice(0, 200);

  return waivers.flatMap((waiver): RunProblem[] => {
    const subject = identify(waiver.rule, waiver.subject);
    const matched = (holders.get(subject) ?? []).filter((card) => waiversFor([waiver], waiverNames(card)).length > 0);
    if (waiver.merged || ofRun.some((problem) => coversRunProblem(waiver, problem)) || matched.length === 1) return [];
    const start = `The waiver for ${describeWaiver(waiver)} matches`;
    if (matched.length > 1) {
      const message = `${start} findings in ${quoteList(matched.map(idOf))}`;
      const fix = 'Write one waiver for each of them, with its `card`';
      return [runProblem(rules['waiver-ambiguous'], { subject, message, fix })];
    }
    const [holder] = holders.get(subject) ?? [];
    const close = holder ? idOf(holder) : nearest(subject, someFindings);
    const fix = close
      ? `Correct it (the nearest is ${quote(close)}), or remove it`
      : 'Remove it, or copy `rule` and `subject` from the report';
    return [runProblem(rules['waiver-unused'], { subject, message: `${start} no finding`, fix })];
  });
}
