import { DEFAULT_CONFIG_PATH } from '../../policy/config-path.js';
import { plural, quote } from '../../text/quote.js';
import { byUrgency, groupFindings, runErrors } from '../findings.js';
import type { CardReport, Report, RunProblem } from '../types.js';
import { cardName, cardVerdict, runVerdict, soleCard, tally, versionMove } from '../verdict.js';
import { blocks, entries, fold, lines, list, mark } from './blocks.js';
import { cardBody, showStep, smallPrint } from './card.js';
import { type Entry, type Outline, type Section, shorten, write } from './outline.js';
import { code, defuse, prose, tableHead, tableRow } from './text.js';
import { waiverLines } from './waivers.js';

export interface MarkdownOptions {
  /** In UTF-8. The verdict, the first fix, a count of what is left out and the link stay even if they pass it. */
  maxBytes?: number;
  /** Where the whole report is. */
  runUrl?: string;
  /** Tells this check from another on the same pull request. Raw text. */
  label?: string;
  /** Sentences for the small print. */
  footnotes?: string[];
  /** The file that waivers go in. */
  configPath?: string;
}

function showRunProblem({ message, fix, path, line }: RunProblem): string {
  const where = path ? ` (${quote(path)}${line ? `, line ${line}` : ''})` : '';
  return prose(`${message}${where}${fix ? `. ${fix}` : ''}`);
}

function waiverOffer(card: CardReport, configPath = DEFAULT_CONFIG_PATH): Section {
  const waivers = card.passed ? [] : waiverLines(card).map((line) => `    ${defuse(line)}`);
  return fold('Is this intended? Waive it', {
    open: `Add this to ${code(configPath)} and give the reason. Each waiver covers one finding.\n\n\`\`\`json\n{\n  "waivers": [\n`,
    children: entries('aside', waivers),
    between: ',\n',
    close: '\n  ]\n}\n```',
  });
}

function cardRow(card: CardReport, report: Report, index: number): Entry {
  const groups = groupFindings(card);
  const status = card.status === 'changed' || report.baseless ? [] : [card.status];
  const found = [
    ...status,
    ...(groups.errors.length > 0 ? [plural(groups.errors.length, 'error')] : []),
    ...tally(groups),
  ];
  const [first, ...rest] = card.toPass;
  const fix = first ? `${showStep(first)}${rest.length > 0 ? ` Then ${plural(rest.length, 'more step')}.` : ''}` : '';
  const name = card.name ? `${prose(cardName(card))}<br><sub>${code(card.path)}</sub>` : code(card.path);
  const cells = [mark(card.passed), name, prose(versionMove(card)), found.join(', ')];
  return {
    text: tableRow(...cells, ...(report.passed ? [] : [fix])),
    rank: card.passed ? 'aside' : index === 0 ? 'always' : 'failure',
  };
}

const hasDetails = (card: CardReport): boolean =>
  Boolean(
    card.changes.length || card.problems.length || card.consumers?.length || card.notes?.length || card.movedFrom,
  );

/** A passing card stays in the open table when a reviewer has something to accept. */
const needsEyes = (card: CardReport): boolean =>
  !card.passed || card.requiredBump === 'major' || groupFindings(card).waived.length > 0;

const MOST_OPEN_CARDS = 10;

function manyCards(report: Report, { configPath }: MarkdownOptions): Outline[] {
  const cards = byUrgency(report.cards);
  const open = cards.length > MOST_OPEN_CARDS ? cards.filter(needsEyes) : cards;
  const quiet = cards.length > MOST_OPEN_CARDS ? cards.filter((card) => !needsEyes(card)) : [];
  const head = tableHead('', 'Card', 'Version', 'Found', ...(report.passed ? [] : ['To pass']));
  const overview = (some: CardReport[]): Outline[] => [
    lines(
      head,
      some.map((card, index) => cardRow(card, report, index)),
    ),
    blocks(
      some
        .filter(hasDetails)
        .map((card) =>
          fold(
            `${mark(card.passed)} ${cardVerdict(card, report)}`,
            cardBody(card, 'finding', waiverOffer(card, configPath)),
          ),
        ),
    ),
  ];
  const summary = `✅ ${plural(quiet.length, open.length > 0 ? 'other card' : 'card')} with no breaking change`;
  return [...overview(open), fold(summary, ...overview(quiet))];
}

function outline(report: Report, options: MarkdownOptions): Section {
  const { label, footnotes = [], configPath } = options;
  const sole = soleCard(report);
  const title = `### ${mark(report.passed)} ${prose(runVerdict(report))}${label ? ` · ${code(label)}` : ''}`;
  const warnings = report.problems.filter(({ severity }) => severity === 'warning');
  const skipped = report.skipped.map(({ path, reason }) => `${code(path)}: ${prose(reason)}`);
  return blocks(
    { text: title, rank: 'always' },
    list('⚠️ This change edits the guard’s config', 'config', report.configChanges.map(prose)),
    list('Errors outside the cards', 'fix', runErrors(report).map(showRunProblem)),
    sole ? cardBody(sole, 'always', waiverOffer(sole, configPath)) : manyCards(report, options),
    list('Warnings outside the cards', 'aside', warnings.map(showRunProblem)),
    fold(plural(skipped.length, 'skipped file'), list('', 'folded', skipped)),
    smallPrint('finding', [...report.notes, ...footnotes]),
  );
}

function shortenedNote(leftOut: number, runUrl: string | undefined): string {
  const link = runUrl ? ` See [the full report](${new URL(runUrl).href.replace(/[()\\]/g, '\\$&')}).` : '';
  return `\n\n**Shortened to fit:** ${plural(leftOut, 'more item')} left out.${link}\n`;
}

/** The report as GitHub Markdown. */
export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const { maxBytes = Infinity, runUrl } = options;
  const document = outline(report, options);
  const whole = `${write(document)}\n`;
  if (Buffer.byteLength(whole) <= maxBytes) return whole;
  const room = maxBytes - Buffer.byteLength(shortenedNote(Number.MAX_SAFE_INTEGER, runUrl));
  const { text, leftOut } = shorten(document, room);
  return text + shortenedNote(leftOut, runUrl);
}
