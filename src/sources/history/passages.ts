// Finds the paths, unseen by discovery, that a card may have moved from or to.

import { groupBy } from '../../util/collections.js';
import { lookalikes } from '../discovery/inventory.js';
import { CardReader } from '../discovery/reader.js';
import { isData } from '../formats.js';
import type { Timeline } from './timeline.js';

/** A JSON or YAML file that came or went. `time` is that of the change. */
export interface Passage {
  path: string;
  time: number;
  added: boolean;
}

/** The passages of the changes that can hold a move: those that both add and delete a file, and `codeTimes`. */
function allPassages(timeline: Timeline, codeTimes: Set<number>): Passage[] {
  return [...timeline.changes, timeline.working.listing.changes].flatMap((changes, time) => {
    const passages = [...changes]
      .filter(([path, entry]) => isData(path) && !(entry && timeline.entryAt(path, time - 1)))
      .map(([path, entry]) => ({ path, time, added: entry !== undefined }));
    const swaps = new Set(passages.map(({ added }) => added)).size > 1;
    return swaps || time === timeline.now || codeTimes.has(time) ? passages : [];
  });
}

/**
 * All that came or went together with one of `paths`, or with a card in code at one of `codeTimes`, or with such a file
 * in turn. It reads no file.
 */
export function passagesAround(
  timeline: Timeline,
  paths: string[],
  codeTimes: Set<number>,
  allowed: (path: string) => boolean,
): Passage[] {
  const all = allPassages(timeline, codeTimes);
  const byPath = groupBy(all, ({ path }) => path);
  const byTime = groupBy(all, ({ time }) => time);
  const reached = new Set(paths);
  const found: Passage[] = [];
  const visit = (time: number): void => {
    for (const passage of byTime.get(time) ?? []) {
      if (!reached.has(passage.path) && !allowed(passage.path)) continue;
      reached.add(passage.path);
      found.push(passage);
    }
    byTime.delete(time);
  };
  for (const time of codeTimes) visit(time);
  for (const path of reached) for (const { time } of byPath.get(path) ?? []) visit(time);
  return found;
}

/** The paths of those passages whose file looked like a card as it came or went. */
export async function cardLike(timeline: Timeline, passages: Passage[]): Promise<string[]> {
  const found = await Promise.all(
    passages.map(({ path, time, added }) =>
      lookalikes(timeline.treeAt(added ? time : time - 1), [path], new CardReader()),
    ),
  );
  return found.flat().map(({ path }) => path);
}
