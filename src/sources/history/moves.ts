// Which card of a commit continues which.
import { posix } from 'node:path';
import { groupBy } from '../../util/collections.js';
import { type TreeCard, twinFolder } from '../discovery/card.js';
import { pairCards } from '../discovery/pairing.js';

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

/** Old cards by new card. */
type Moves = Map<TreeCard, TreeCard>;

/** Unlike a check's pairing it starts no process, as git's renames of JSON files are known for all commits at once. */
function movesInJson(fresh: TreeCard[], gone: TreeCard[], renames: Map<string, string> | undefined): Moves {
  const moves: Moves = new Map();
  const unclaimed = new Set(gone);
  const pair = (clue: Clue, olds: Iterable<TreeCard>, pick: (waiting: TreeCard[]) => TreeCard | undefined): void => {
    const waiting = groupBy(olds, (card) => keyOf(clue(card, card.path)));
    for (const card of fresh.filter((one) => !moves.has(one))) {
      const old = pick(waiting.get(keyOf(clue(card, renames?.get(card.path)))) ?? []);
      if (!old) continue;
      moves.set(card, old);
      unclaimed.delete(old);
    }
  };
  for (const clue of CLUES) pair(clue, unclaimed, (waiting) => waiting.shift());
  // One old card may become two twins.
  pair(sameName, gone, ([first]) => first);
  return moves;
}

/** As in a check, what is taken for no card is tried last. */
async function movesInSource(fresh: TreeCard[], gone: TreeCard[]): Promise<Moves> {
  const [sure, doubted] = [fresh.filter(({ stray }) => !stray), fresh.filter(({ stray }) => stray)];
  const pairs = await pairCards(gone, sure, { inBase: async () => [], inHead: async () => doubted });
  const moves: Moves = new Map();
  for (const { base, head } of pairs)
    if (base && head && fresh.includes(head) && !moves.has(head)) moves.set(head, base);
  return moves;
}

/** `renames` holds git's old paths by new path. */
export async function findMoves(fresh: TreeCard[], gone: TreeCard[], renames?: Map<string, string>): Promise<Moves> {
  if (fresh.length === 0 || gone.length === 0) return new Map();
  return [...fresh, ...gone].some(({ map }) => map) ? movesInSource(fresh, gone) : movesInJson(fresh, gone, renames);
}
