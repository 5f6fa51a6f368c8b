import { plural, quote, quoteList } from '../../../util/quote.js';
import { mentionOf } from '../../policy/owners.js';
import { type Groups, groupFindings, restatesRemoval, withFix, withLowerBump, withReason } from '../findings.js';
import type { AffectedConsumer, CardReport, Change, Finding, Problem, Step } from '../types.js';
import { blocks, entries, fold, lines, list } from './blocks.js';
import type { Outline, Rank, Section } from './outline.js';
import { code, prose, tableHead, tableRow } from './text.js';
import { waiverOffer } from './waivers.js';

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

function place({ line, baseLine, file }: Finding): string {
  if (file) return `${code(file)}, from line ${line}`;
  return baseLine ? `was on line ${baseLine}` : `line ${line}`;
}

const showFinding = (finding: Finding, sentence = finding.message): string =>
  `${prose(sentence)} <sub>${place(finding)} · ${prose(finding.rule)}</sub>`;

const showWarning = (problem: Problem): string => showFinding(problem, withFix(problem));

const showChange = (change: Change): string => showFinding(change, `${change.message} (${change.bump})`);

/** The errors that say more than the table of breaking changes does. */
export function furtherErrors({ errors, breaking }: Groups): Problem[] {
  const tabled = new Set(breaking.map(({ subject }) => subject));
  return errors.filter((error) => !(restatesRemoval(error) && tabled.has(error.subject)));
}

function showConsumer({ name, broken, reasons, owner }: AffectedConsumer): string {
  const rest = reasons.length > MOST_REASONS ? [`and ${reasons.length - MOST_REASONS} more`] : [];
  const why = [...reasons.slice(0, MOST_REASONS), ...rest].join('; ');
  const mention = broken && mentionOf(owner);
  return `${code(name)}${mention ? ` (${mention})` : ''} ${broken ? '**breaks**' : 'has to prepare'}: ${prose(why)}`;
}

/** Sentences on where the card is and how it was checked. */
export function cardNotes({ path, movedFrom, twins, notes = [] }: CardReport): string[] {
  const moved = movedFrom ? `, moved from ${quote(movedFrom)}` : '';
  return [`Card: ${quote(path)}${moved}${twins?.length ? `, and the same in ${quoteList(twins)}` : ''}`, ...notes];
}

/** What was found in a card, to stand below its verdict. */
export function cardBody(card: CardReport, lead: Rank, configPath?: string): Section {
  const groups = groupFindings(card);
  const { breaking, waived, warnings, notable, compatible, old } = groups;
  const rows = breaking.map(({ where, what, breaks = '' }) => tableRow(prose(where), prose(what), prose(breaks)));
  return blocks(
    toPass(card.toPass, lead),
    lines(tableHead('', 'Breaking change', 'Who it breaks'), entries('finding', rows)),
    list(
      'Why it fails',
      'finding',
      furtherErrors(groups).map((error) => showFinding(error, withLowerBump(error, card))),
    ),
    list('Affected consumers', 'finding', (card.consumers ?? []).map(showConsumer)),
    list(
      'Waived',
      'finding',
      waived.map((finding) => showFinding(finding, withReason(finding))),
    ),
    list('Warnings', 'aside', warnings.map(showWarning)),
    list(
      'Worth a look',
      'aside',
      notable.map((change) => showFinding(change)),
    ),
    fold(plural(compatible.length, 'compatible change'), list('', 'folded', compatible.map(showChange))),
    fold(plural(old.length, 'older warning'), list('', 'folded', old.map(showWarning))),
    waiverOffer(card, configPath),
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
