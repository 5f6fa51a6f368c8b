import { identical, relativesAmong, type TreeCard } from './card.js';
import type { CardPair } from './pairing.js';

/** A pair that also stands for its identical twins. */
export interface Group extends CardPair {
  /** The head, or the base of a deleted card. */
  card: TreeCard;
  twins: string[];
  /** Every path that the card and its twins had in the base. */
  formerPaths: string[];
}

/** A card is best known by a path that it had before, and by one that is no link. */
const rank = ({ base, card }: Group): number =>
  (base?.path === card.path ? 0 : 2) + (card.path === card.realPath ? 0 : 1);

const byPath = (a: Group, b: Group): number =>
  a.card.path === b.card.path
    ? (a.card.map?.start.line ?? 0) - (b.card.map?.start.line ?? 0)
    : a.card.path < b.card.path
      ? -1
      : 1;

/** One group for all the pairs that would get the same report, in order of path. */
export function groupTwins(pairs: CardPair[]): Group[] {
  const groups = pairs.map((pair): Group => {
    const formerPaths = [...(pair.base ? [pair.base] : []), ...pair.dropped].map(({ path }) => path);
    return { card: (pair.head ?? pair.base) as TreeCard, twins: [], formerPaths, ...pair };
  });
  const relatives = relativesAmong(groups.map(({ card }) => card));
  const groupOf = new Map<TreeCard, Group>();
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
