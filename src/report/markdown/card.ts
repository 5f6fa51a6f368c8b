import { plural, quote, quoteList } from '../../text/quote.js';
import { groupFindings, whoBreaks } from '../findings.js';
import type { AffectedConsumer, CardReport, Change, Finding, Problem, Step } from '../types.js';
import { blocks, entries, fold, lines, list } from './blocks.js';
import type { Outline, Rank, Section } from './outline.js';
import { code, prose, tableHead, tableRow } from './text.js';

const MOST_INLINE_STEPS = 3;
const MOST_REASONS = 5;

export const showStep = ({ text, line }: Step): string => `${prose(text)}${line ? ` (line ${line})` : ''}.`;

/** `lead` is the rank of the first step and of the version. */
function toPass(steps: Step[], lead: Rank): Outline {
  if (steps.length > MOST_INLINE_STEPS || steps.length === 0) {
    const section = list('To pass:', lead === 'always' ? 'fix' : lead, steps.map(showStep));
    const leads = (index: number): boolean => index === 0 || steps[index]?.remedy?.kind === 'set-version';
    return { ...section, children: section.children.map((step, i) => (leads(i) ? { ...step, rank: lead } : step)) };
  }
  const text = steps.map(showStep).join(' ');
  return { text: `**To pass:** ${text.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())}`, rank: lead };
}

const place = ({ line, file, rule }: Finding): string =>
  `<sub>${file ? `${code(file)}, from ` : ''}line ${line} · ${prose(rule)}</sub>`;

const showFinding = (finding: Finding): string => `${prose(finding.message)} ${place(finding)}`;

const showWarning = (problem: Problem): string =>
  showFinding(problem.fix ? { ...problem, message: `${problem.message}. ${problem.fix}` } : problem);

const showChange = (change: Change): string => `${change.bump}: ${showFinding(change)}`;

const showWaived = (finding: Finding): string =>
  showFinding({ ...finding, message: `${finding.message}. Reason: ${quote(finding.waived ?? '', 500)}` });

function showConsumer({ name, broken, reasons }: AffectedConsumer): string {
  const rest = reasons.length > MOST_REASONS ? [`and ${reasons.length - MOST_REASONS} more`] : [];
  const why = [...reasons.slice(0, MOST_REASONS), ...rest].join('; ');
  return `${code(name)} ${broken ? '**breaks**' : 'has to prepare'}: ${prose(why)}`;
}

function whereabouts({ path, movedFrom, twins }: CardReport): string {
  const moved = movedFrom ? `, moved from ${quote(movedFrom)}` : '';
  return `Card: ${quote(path)}${moved}${twins?.length ? `, and the same in ${quoteList(twins)}` : ''}`;
}

/** All that is said of a card below its verdict, with `extras` after the other folds. */
export function cardBody(card: CardReport, lead: Rank, ...extras: Outline[]): Section {
  const { breaking, errors, waived, warnings, notable, compatible, old } = groupFindings(card);
  const rows = breaking.map((change) => tableRow(prose(change.where), prose(change.what), prose(whoBreaks(change))));
  const notes = [whereabouts(card), ...(card.notes ?? [])];
  return blocks(
    toPass(card.toPass, lead),
    lines(tableHead('', 'Breaking change', 'Who it breaks'), entries('finding', rows)),
    list('Errors', 'finding', errors.map(showFinding)),
    list('Affected consumers', 'finding', (card.consumers ?? []).map(showConsumer)),
    list('Waived', 'finding', waived.map(showWaived)),
    list('Warnings', 'aside', warnings.map(showWarning)),
    list('Worth a look', 'aside', notable.map(showFinding)),
    fold(plural(compatible.length, 'compatible change'), list('', 'folded', compatible.map(showChange))),
    fold(plural(old.length, 'older warning'), list('', 'folded', old.map(showWarning))),
    extras,
    smallPrint('aside', notes),
  );
}

export const smallPrint = (rank: Rank, sentences: readonly string[]): Section => ({
  open: '<sub>',
  children: entries(
    rank,
    sentences.map((sentence) => `${prose(sentence.replace(/\.$/, ''))}.`),
  ),
  between: ' ',
  close: '</sub>',
});
