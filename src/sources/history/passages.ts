// Finds the paths, unseen by discovery, that a card may have moved from or to.

import { groupBy } from '../../util/collections.js';
import { lookalikes } from '../discovery/inventory.js';
import { CardReader } from '../discovery/reader.js';
import type { Timeline } from './timeline.js';

/** A JSON file that came or went. `time` is that of the change. */
export interface Passage {
  path: string;
  time: number;
  added: boolean;
}

/** The passages of those changes that both add and delete a JSON file, since only they can hold a move. */
function allPassages(timeline: Timeline): Passage[] {
  return [...timeline.changes, timeline.working.listing.changes].flatMap((changes, time) => {
    const passages = [...changes]
      .filter(([path, entry]) => /\.json$/i.test(path) && !(entry && timeline.entryAt(path, time - 1)))
      .map(([path, entry]) => ({ path, time, added: entry !== undefined }));
    return time === timeline.now || new Set(passages.map(({ added }) => added)).size > 1 ? passages : [];
  });
}

/** All that came or went together with one of `paths`, or with such a file in turn. It reads no file. */
export function passagesAround(timeline: Timeline, paths: string[], allowed: (path: string) => boolean): Passage[] {
  const all = allPassages(timeline);
  const byPath = groupBy(all, ({ path }) => path);
  const byTime = groupBy(all, ({ time }) => time);
  const reached = new Set(paths);
  const found: Passage[] = [];
  for (const path of reached) {
    for (const { time } of byPath.get(path) ?? []) {
      for (const passage of byTime.get(time) ?? []) {
        if (!reached.has(passage.path) && !allowed(passage.path)) continue;
        reached.add(passage.path);
        found.push(passage);
      }
      byTime.delete(time);
    }
  }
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
