import { type Hunk, showsLines } from './hunks.js';

/** GitHub replaces the lines from `first` to `last` whole. */
export interface Suggestion {
  first: number;
  last: number;
  old: string[];
  lines: string[];
}

const MOST_BYTES = 30_000;

/** The smallest suggestion that turns one text into the other, if the diff has room for it. */
export function suggest(before: string, after: string, hunks: Hunk[]): Suggestion | undefined {
  const [from, to] = [before.split(/\r?\n/), after.split(/\r?\n/)];
  const shared = Math.min(from.length, to.length);
  let above = 0;
  while (above < shared && from[above] === to[above]) above++;
  if (above === from.length && above === to.length) return undefined;
  let below = 0;
  while (above + below < shared && from.at(-1 - below) === to.at(-1 - below)) below++;
  const keeping = (top: number, bottom: number): Suggestion => ({
    first: top + 1,
    last: from.length - bottom,
    old: from.slice(top, from.length - bottom),
    lines: to.slice(top, to.length - bottom),
  });
  // A pure insertion needs a neighbour to sit on.
  const inserts = above + below === from.length;
  const candidates = inserts ? [keeping(above - 1, below), keeping(above, below - 1)] : [keeping(above, below)];
  return candidates.find(
    ({ first, last, lines }) => showsLines(hunks, first, last) && Buffer.byteLength(lines.join('\n')) <= MOST_BYTES,
  );
}

export function suggestionBlock({ lines }: Suggestion): string {
  const longestRun = (lines.join('\n').match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longestRun + 1);
  return [`${fence}suggestion`, ...lines, fence].join('\n');
}
