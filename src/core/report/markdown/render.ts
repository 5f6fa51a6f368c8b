import { plural, quote } from '../../../util/quote.js';
import { checkSentences, checksTitle } from '../checks.js';
import { runErrors } from '../findings.js';
import type { Report, RunProblem } from '../types.js';
import { runVerdict, soleCard } from '../verdict.js';
import { blocks, fold, list, mark } from './blocks.js';
import { type CardOptions, cardBody, cardNotes, smallPrint } from './card.js';
import { manyCards } from './many-cards.js';
import { type Section, shorten, write } from './outline.js';
import { code, link, prose } from './text.js';

export interface MarkdownOptions extends CardOptions {
  /** In UTF-8. The verdict, the first fix, a count of what is left out and the link stay even if they pass it. */
  maxBytes?: number;
  /** Where the whole report is. */
  runUrl?: string;
  /** Tells this check from another on the same pull request. Raw text. */
  label?: string;
  /** Sentences for the small print. */
  footnotes?: string[];
}

function showRunProblem({ message, fix, path, line, waived }: RunProblem): string {
  const where = path ? ` (${quote(path)}${line ? `, line ${line}` : ''})` : '';
  const next = waived === undefined ? fix : `Waived: ${quote(waived, 500)}`;
  return prose(`${message}${where}${next ? `. ${next}` : ''}`);
}

function outline(report: Report, options: MarkdownOptions): Section {
  const { label, footnotes = [] } = options;
  const sole = soleCard(report);
  const title = `### ${mark(report.passed)} ${prose(runVerdict(report))}${label ? ` · ${code(label)}` : ''}`;
  const warnings = report.problems.filter(({ severity }) => severity === 'warning');
  const skipped = report.skipped.map(({ path, reason }) => `${code(path)}: ${prose(reason)}`);
  return blocks(
    { text: title, rank: 'always' },
    list('⚠️ This change edits the guard’s config', 'config', report.configChanges.map(prose)),
    list('Errors outside the cards', 'fix', runErrors(report).map(showRunProblem)),
    sole ? cardBody(sole, 'always', options) : manyCards(report, options),
    list(checksTitle(report), 'finding', checkSentences(report).map(prose)),
    list('Warnings outside the cards', 'aside', warnings.map(showRunProblem)),
    fold(plural(skipped.length, 'skipped file'), list('', 'folded', skipped)),
    smallPrint('finding', [...(sole ? cardNotes(sole) : []), ...report.notes, ...footnotes]),
  );
}

function shortenedNote(leftOut: number, runUrl: string | undefined): string {
  const more = runUrl ? ` See ${link('the full report', runUrl)}.` : '';
  return `\n\n**Shortened to fit:** ${plural(leftOut, 'more item')} left out.${more}\n`;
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
