import { plural, quote, quoteList } from '../../../util/quote.js';
import { mentionOf } from '../../policy/owners.js';
import {
  fileOf,
  type Groups,
  groupFindings,
  isDeprecation,
  restatesRemoval,
  withFix,
  withReason,
} from '../findings.js';
import type { AffectedConsumer, CardReport, Change, Finding, Problem, Step } from '../types.js';
import { blocks, entries, fold, lines, list } from './blocks.js';
import type { Outline, Rank, Section } from './outline.js';
import { code, link, prose, tableHead, tableRow } from './text.js';
import { waiverOffer } from './waivers.js';

const MOST_INLINE_STEPS = 3;
const MOST_REASONS = 5;

export interface CardOptions {
  /** The file that waivers go in. */
  configPath?: string;
  /** The URL at which a step's line can be edited. `file` is from the repository's top. */
  linkTo?: (file: string, line: number) => string | undefined;
}

export function showStep(step: Step, card: CardReport, { linkTo }: CardOptions): string {
  const { text, file, line } = step;
  const where = [file && code(file), line && `line ${line}`].filter(Boolean).join(', ');
  const url = line && linkTo?.(fileOf(card, step), line);
  return `${prose(text)}${where && ` (${url ? link(where, url) : where})`}.`;
}

/** `lead` is the rank of the first step and of the version. */
function toPass(card: CardReport, lead: Rank, options: CardOptions): Outline {
  const steps = card.toPass;
  const shown = steps.map((step) => showStep(step, card, options));
  if (steps.length > MOST_INLINE_STEPS || steps.length === 0) {
    const section = list('To pass:', lead === 'always' ? 'fix' : lead, shown);
    const leads = (index: number): boolean => index === 0 || steps[index]?.remedy?.kind === 'set-version';
    return { ...section, children: section.children.map((step, i) => (leads(i) ? { ...step, rank: lead } : step)) };
  }
  const text = shown.join(' ');
  return { text: `**To pass:** ${text.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())}`, rank: lead };
}

function place({ line, baseLine, file, baseFile }: Finding, { language, path, movedFrom = path }: CardReport): string {
  if (baseFile || (language && baseLine)) return `was in ${code(baseFile ?? movedFrom)}, line ${baseLine}`;
  if (file) return `${code(file)}, ${language ? '' : 'from '}line ${line}`;
  return baseLine ? `was on line ${baseLine}` : `line ${line}`;
}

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
export function cardNotes({ path, line, language, movedFrom, twins, notes = [] }: CardReport): string[] {
  const moved = movedFrom ? `, moved from ${quote(movedFrom)}` : '';
  return [
    `Card: ${quote(path)}${language ? `, line ${line}` : ''}${moved}${twins?.length ? `, and the same in ${quoteList(twins)}` : ''}`,
    ...notes,
  ];
}

/** What was found in a card, to stand below its verdict. */
export function cardBody(card: CardReport, lead: Rank, options: CardOptions): Section {
  const groups = groupFindings(card);
  const { breaking, waived, warnings, old } = groups;
  const deprecations = [...groups.notable, ...groups.compatible].filter(isDeprecation);
  const others = (changes: Change[]): Change[] => changes.filter((change) => !isDeprecation(change));
  const [notable, compatible] = [others(groups.notable), others(groups.compatible)];
  const showFinding = (finding: Finding, sentence = finding.message): string =>
    `${prose(sentence)} <sub>${place(finding, card)} · ${prose(finding.rule)}</sub>`;
  const showWarning = (problem: Problem): string => showFinding(problem, withFix(problem));
  const showChange = (change: Change): string => showFinding(change, `${change.message} (${change.bump})`);
  const rows = breaking.map((change) => {
    const { where, what, breaks = '' } = change;
    return tableRow(
      prose(where) + (card.language ? `<br><sub>${place(change, card)}</sub>` : ''),
      prose(what),
      prose(breaks),
    );
  });
  return blocks(
    toPass(card, lead, options),
    lines(tableHead('', 'Breaking change', 'Who it breaks'), entries('finding', rows)),
    list(
      'Why it fails',
      'finding',
      furtherErrors(groups).map((error) => showFinding(error)),
    ),
    list(
      'Newly deprecated',
      'finding',
      deprecations.map((change) => showFinding(change)),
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
    waiverOffer(card, options.configPath),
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
