// The text of the issue, of its comments and of the job summary.
import { blocks, entries, lines, list } from '../../core/report/markdown/blocks.js';
import { type Outline, shorten } from '../../core/report/markdown/outline.js';
import { code, prose } from '../../core/report/markdown/text.js';
import type { Schedule } from '../../features/sunsets/schedule.js';
import { harmlessChanges, headingOf, problemLine, uncheckedLine } from '../../features/watch/markdown.js';
import { watchVerdict } from '../../features/watch/render.js';
import type { WatchReport } from '../../features/watch/types.js';
import { plural } from '../../util/quote.js';
import { runUrl } from '../comment/markdown.js';
import { MAX_SUMMARY_BYTES } from '../runner/results.js';
import type { AgendaItem, AgendaPlace } from './agenda.js';

const NOTHING_LEFT = 'Nothing needs a person.';
/** Room for the sentence that says what was cut. */
const NOTE_BYTES = 300;
const MOST_IN_COMMENT = 5;
const LONGEST_IN_COMMENT = 400;

/** The items that an earlier text lists for a place. */
function earlierLines(earlier: string, place: string): string[] {
  const section = earlier.split(/^(?=### )/m).find((text) => text.startsWith(headingOf(place))) ?? '';
  return section.split(/\r?\n/).filter((line) => line.startsWith('- ') && line.includes(' **Next:** '));
}

function placeOutline({ place, name, items, error }: AgendaPlace, earlier = ''): Outline {
  const current = items.map(problemLine);
  const [first, ...rest] = error
    ? [uncheckedLine(error), ...new Set([...current, ...earlierLines(earlier, place)])]
    : current;
  const heading = `${headingOf(place)}${name ? ` ${code(name)}` : ''}\n\n`;
  // Every place gets its first line before any gets a second.
  return lines(heading, [...entries('failure', first ? [first] : []), ...entries('finding', rest)]);
}

function within(maxBytes: number, outlines: Outline[], whereElse: string): string {
  const { text, leftOut } = shorten(blocks(outlines), maxBytes - NOTE_BYTES);
  return leftOut > 0 ? `${text}\n\n${plural(leftOut, 'line')} did not fit; see ${whereElse}.` : text;
}

export function issueText(agenda: AgendaPlace[], earlier: string, maxBytes: number): string {
  const footer = `<sub>Each [run](${runUrl()}) of agent-card-guard rewrites this list, and closes the issue when nothing is left. If you close it, only a new item reopens it.</sub>`;
  const places =
    agenda.length > 0 ? agenda.map((place) => placeOutline(place, earlier)) : entries('always', [NOTHING_LEFT]);
  return within(maxBytes, [...places, ...entries('always', [footer])], "the run's summary");
}

export function newsText(news: { place: string; item: AgendaItem }[]): string {
  const shown = news.slice(0, MOST_IN_COMMENT).map(({ place, item: { message } }) => {
    const short = message.length > LONGEST_IN_COMMENT ? `${message.slice(0, LONGEST_IN_COMMENT)}…` : message;
    return `- ${code(place)}: ${prose(short)}`;
  });
  const rest = news.length - shown.length;
  return [
    `${plural(news.length, 'new item')} in the list above:\n`,
    ...shown,
    ...(rest > 0 ? [`- and ${rest} more`] : []),
  ].join('\n');
}

export function summaryText(agenda: AgendaPlace[], report: WatchReport, { cardCount, partlyRead }: Schedule): string {
  const count = agenda.flatMap(({ items }) => items).length;
  const verdict =
    count > 0
      ? `${plural(count, 'item')} for a person`
      : agenda.length > 0
        ? 'Not all could be checked'
        : 'Nothing needs a person';
  const head = [
    `## ${verdict}`,
    `${watchVerdict(report)}. Sunsets were read from ${plural(cardCount, 'card')} of our own.`,
  ];
  const outlines = [
    ...entries('always', head),
    ...agenda.map((place) => placeOutline(place)),
    list(
      'Cards that may have more sunsets',
      'aside',
      partlyRead.map(({ path, reason }) => `${code(path)}: ${prose(reason)}`),
    ),
    ...report.pins.map(harmlessChanges),
  ];
  return `${within(MAX_SUMMARY_BYTES, outlines, 'the file that the output `report` names')}\n`;
}
