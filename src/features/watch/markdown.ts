import { blocks, entries, fold, lines, list } from '../../core/report/markdown/blocks.js';
import { type Outline, write } from '../../core/report/markdown/outline.js';
import { code, prose } from '../../core/report/markdown/text.js';
import { plural, quote } from '../../util/quote.js';
import { agentOf, hasNews, labelOf, watchVerdict } from './render.js';
import type { PinReport, UpstreamProblem, WatchReport } from './types.js';

const LONGEST_PLACE = 1000;

/** For a pin's URL or a card's path. */
export const headingOf = (place: string): string => `### ${code(place, LONGEST_PLACE)}`;

export const problemLine = ({
  severity,
  message,
  fix,
}: Pick<UpstreamProblem, 'severity' | 'message' | 'fix'>): string =>
  `- ${severity === 'error' ? '❌' : '⚠️'} ${prose(message)}. **Next:** ${prose(fix)}.`;

export const uncheckedLine = (error: string): string => `- ❓ Not checked. ${prose(error)}.`;

export const harmlessChanges = ({ url, changes }: PinReport): Outline =>
  fold(
    `${plural(changes.length, 'harmless change')} in ${quote(url)}`,
    list(
      '',
      'folded',
      changes.map((change) => `${labelOf(change)}: ${prose(change.message)}`),
    ),
  );

function pinOutline(pin: PinReport): Outline {
  const found = [...(pin.error ? [uncheckedLine(pin.error)] : []), ...pin.problems.map(problemLine)];
  const heading = entries('always', [`${headingOf(pin.url)} ${prose(agentOf(pin))}`.trimEnd()]);
  return blocks(heading, lines('', entries('finding', found)), harmlessChanges(pin));
}

export const watchMarkdown = (report: WatchReport): string =>
  `${write(blocks(entries('always', [`## ${watchVerdict(report)}`]), report.pins.filter(hasNews).map(pinOutline)))}\n`;
