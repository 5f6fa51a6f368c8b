// Which card of a commit continues which. Unlike a check's pairing it starts no process, as it runs for each commit.
import { posix } from 'node:path';
import { groupBy } from '../../util/collections.js';
import { type TreeCard, twinFolder } from '../discovery/card.js';

/** What two cards must share. A part that is undefined matches nothing. */
type Clue = (card: TreeCard, formerPath: string | undefined) => (string | undefined)[];

const sameName: Clue = ({ name }) => [name];

/** In the order of a check: name, git, folder. */
const CLUES: Clue[] = [
  ({ name }, formerPath) => [name, formerPath],
  ({ name, path }) => [name, posix.basename(path)],
  sameName,
  (_, formerPath) => [formerPath],
  (card) => [twinFolder(card)],
];

const keyOf = (parts: ReturnType<Clue>): string | undefined =>
  parts.includes(undefined) ? undefined : parts.join('\0');

/** Old paths by new path. `renames` holds git's own, in the same form. */
export function findMoves(
  fresh: TreeCard[],
  gone: TreeCard[],
  renames: Map<string, string> | undefined,
): Map<string, string> {
  const moves = new Map<string, string>();
  const unclaimed = new Set(gone);
  const pair = (clue: Clue, olds: Iterable<TreeCard>, pick: (waiting: TreeCard[]) => TreeCard | undefined): void => {
    const waiting = groupBy(olds, (card) => keyOf(clue(card, card.path)));
    for (const card of fresh.filter(({ path }) => !moves.has(path))) {
      const old = pick(waiting.get(keyOf(clue(card, renames?.get(card.path)))) ?? []);
      if (!old) continue;
      moves.set(card.path, old.path);
      unclaimed.delete(old);
    }
  };
  for (const clue of CLUES) pair(clue, unclaimed, (waiting) => waiting.shift());
  // One old card may become two twins.
  pair(sameName, gone, ([first]) => first);
  return moves;
}
