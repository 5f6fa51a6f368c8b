// The versions that a card had in the file that `versionFrom` names.

import type { StatedVersion } from '../../core/input.js';
import { textAt } from '../../io/trees/tree.js';
import type { Span, Timeline } from '../../sources/history/timeline.js';

export type StatedSpans = Span<StatedVersion | undefined>[];

/** One span for each change of the version, and none for other edits of its file. */
export async function statedOverTime(timeline: Timeline, file: string): Promise<StatedSpans> {
  const { statedVersion } = await import('../../sources/stated-version.js');
  const spans = await timeline.trace(async (tree) => statedVersion(file, (await textAt(tree, file)) ?? ''));
  return spans.filter(({ value }, at) => at === 0 || value?.version !== spans[at - 1]?.value?.version);
}

/** The times from `from` until before `until` at which a card has another stated version, the first included. */
export function statedDuring(spans: StatedSpans, from: number, until: number): [number, StatedVersion | undefined][] {
  const later = spans.filter((span) => span.from > from && span.from < until);
  const first = spans.findLast((span) => span.from <= from);
  return [[from, first?.value], ...later.map((span): [number, StatedVersion | undefined] => [span.from, span.value])];
}
