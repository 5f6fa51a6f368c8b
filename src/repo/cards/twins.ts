import { type Card, identical, relativesAmong } from './card.js';
import type { Pair } from './pairing.js';

/** A pair that also stands for its identical twins. */
export interface Group extends Pair {
  /** The head, or the base of a deleted card. */
  card: Card;
  twins: string[];
  /** Every path that the card and its twins had in the base. */
  formerPaths: string[];
}

/** A card is best known by a path that it had before, and by one that is no link. */
const rank = ({ base, card }: Group): number =>
  (base?.path === card.path ? 0 : 2) + (card.path === card.realPath ? 0 : 1);

const byPath = (a: Group, b: Group): number => (a.card.path < b.card.path ? -1 : 1);

/** One group for all the pairs that would get the same report, in order of path. */
export function groupTwins(pairs: Pair[]): Group[] {
  const groups = pairs.map((pair): Group => {
    const formerPaths = [...(pair.base ? [pair.base] : []), ...pair.dropped].map(({ path }) => path);
    return { ...pair, card: (pair.head ?? pair.base) as Card, twins: [], formerPaths };
  });
  const relatives = relativesAmong(groups.map(({ card }) => card));
  const groupOf = new Map<Card, Group>();
  for (const group of groups.sort((a, b) => rank(a) - rank(b) || byPath(a, b))) {
    const first = relatives(group.card)
      .map((card) => groupOf.get(card))
      .find((other) => other && identical(other.head, group.head) && identical(other.base, group.base));
    groupOf.set(group.card, first ?? group);
    first?.twins.push(group.card.path);
    first?.formerPaths.push(...group.formerPaths);
  }
  return [...new Set(groupOf.values())].sort(byPath);
}
