import { oneLine } from '../../core/report/log-safe.js';
import { type Paint, paintFor } from '../../core/report/text.js';
import { plural, printable, quote } from '../../util/quote.js';
import type { PinReport, UpstreamChange, WatchReport } from './types.js';
import { isHarmed, isUnchecked } from './watch.js';

/** For each list of one pin, so that no agent can bury the others. */
const MOST_ROWS = 50;
const LABEL_WIDTH = 10;

const warns = (pin: PinReport): boolean => pin.problems.length > 0 && !isHarmed(pin);

export const hasNews = ({ status, problems }: PinReport): boolean => status !== 'unchanged' || problems.length > 0;

/** "`billing-agent` `1.4.2` to `2.0.0`" */
export function agentOf({ name, version: { pinned, live = pinned } }: PinReport): string {
  const versions = [...new Set([pinned, live])].flatMap((version) => (version ? quote(version, 60) : []));
  return [name && quote(name), versions.join(' to ')].filter(Boolean).join(' ');
}

export const labelOf = ({ bump }: UpstreamChange): string => (bump === 'major' ? 'not called' : bump);

export function watchVerdict({ pins }: WatchReport): string {
  if (pins.length === 0) return 'No agent is pinned';
  const counts = {
    'with harm to us': pins.filter(isHarmed),
    'with warnings': pins.filter(warns),
    'not checked': pins.filter(isUnchecked),
    'changed without harm': pins.filter(({ status, problems }) => status === 'changed' && problems.length === 0),
    unchanged: pins.filter((pin) => !hasNews(pin)),
  };
  const parts = Object.entries(counts).flatMap(([what, { length }]) => (length > 0 ? `${length} ${what}` : []));
  return `${plural(pins.length, 'pinned agent')}: ${parts.join(', ')}`;
}

function capped<Row>(rows: Row[], show: (row: Row) => string): string[] {
  const rest = rows.length - MOST_ROWS;
  return [...rows.slice(0, MOST_ROWS).map(show), ...(rest > 0 ? [`  and ${rest} more; see \`--format json\``] : [])];
}

function pinText(pin: PinReport, paint: Paint): string {
  const row = (hue: keyof Paint, label: string, message: string, rule = ''): string =>
    `  ${paint[hue](label.padEnd(LABEL_WIDTH))}  ${oneLine(message)}${rule && `  ${paint.dim(`[${rule}]`)}`}`;
  return [
    `${paint.underline(printable(pin.url))}  ${agentOf(pin)}`.trimEnd(),
    ...(pin.error ? [row('red', 'unchecked', pin.error)] : []),
    ...capped(
      pin.problems,
      ({ severity, message, rule, fix }) =>
        `${row(severity === 'error' ? 'red' : 'yellow', severity, message, rule)}\n${row('dim', '', fix)}`,
    ),
    ...capped(pin.changes, (change) => row('dim', labelOf(change), change.message, change.rule)),
  ].join('\n');
}

export function watchText(report: WatchReport, { colour }: { colour: boolean }): string {
  const paint = paintFor(colour);
  const verdict = `${report.passed ? paint.green('✔') : paint.red('✖')} ${watchVerdict(report)}`;
  return `${[...report.pins.filter(hasNews).map((pin) => pinText(pin, paint)), verdict].join('\n\n')}\n`;
}
