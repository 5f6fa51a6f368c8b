// From two trees to the cards that differ between them.

import type { Report } from '../../core/report/types.js';
import type { Sides } from '../../io/trees/change.js';
import { changedPaths } from '../../io/trees/tree.js';
import { valueAt } from '../../util/json.js';
import { refuseOversize } from '../../util/size-limit.js';
import { jsonIn } from '../schema-files.js';
import { type BothSides, cardsOfBoth } from './both-sides.js';
import { identical, isInCode, pathsOf, type TreeCard } from './card.js';
import { codePathsIn } from './code-cards.js';
import { differingCopies } from './copies.js';
import type { LastCards } from './hidden.js';
import { holdingsUnder, inPathOrder } from './holdings.js';
import { seenThroughLfs } from './lfs.js';
import { keepOutOfSight } from './out-of-sight.js';
import { pairCards } from './pairing.js';
import {
  brokenLink,
  disagreementsAmong,
  hiddenBySyntax,
  lostNames,
  noLongerGuarded,
  type Placement,
  syntaxProblem,
  unreadSubmodules,
} from './placement.js';
import type { CardReader } from './reader.js';
import { type Selection, scopeOf } from './scope.js';
import { handOverToSnapshots } from './snapshots.js';
import { straysBetween } from './strays.js';
import { type Group, groupTwins } from './twins.js';

export interface ChangedCard extends Group {
  placement: Placement;
  /** The card at the release ref. */
  released?: TreeCard;
  /** The files that kept the base, or a part of it, from being read. */
  hiddenBy?: string[];
  /** The file that guards what the head no longer shows. */
  snapshot?: string;
}

export interface ComparisonOptions {
  /** Reads the cards in code even when no file that they could be read from has changed. */
  whole: boolean;
  /** The files that `versionFrom` names. */
  versionFiles: string[];
  /** Whether such a file gives the card another version than before. */
  isRenumbered(card: TreeCard): Promise<boolean>;
  /** The cards of a file when it could last be read. */
  lastCardsIn: LastCards;
}

export interface TreeComparison extends Pick<Report, 'skipped' | 'problems'>, Pick<BothSides, 'unguarded'> {
  differences: ChangedCard[];
  unchanged: TreeCard[];
  /** Every path that differs between the two. */
  changed: string[];
  /** False when the cards in code are left out, since the change cannot have altered one. */
  codeRead: boolean;
  /** Whether there is a source file that may hold a card. It may cost a search. */
  mayHaveCode(): Promise<boolean>;
}

/** The card that each of `heads` was at the release ref. */
async function releasedCards(
  { release }: Sides,
  selection: Selection,
  heads: TreeCard[],
  reader: CardReader,
): Promise<Map<TreeCard | undefined, TreeCard | undefined>> {
  if (!release) return new Map();
  const { cards, oversize } = await holdingsUnder(release, selection, reader);
  for (const { path } of heads) refuseOversize(path, oversize.get(path) ?? 0);
  return new Map((await pairCards(cards, heads)).map((pair) => [pair.head, pair.base]));
}

const hasReadSkill = ({ text }: TreeCard): boolean => valueAt(jsonIn(text), ['skills', 0, 'id']) !== undefined;

/** Code that no skill can be read from has nothing left to guard, and `card-no-longer-readable` says so. */
const slipsAway = (card: TreeCard): boolean => card.stray !== undefined && (!isInCode(card) || hasReadSkill(card));

export async function compareTrees(
  sides: Sides,
  selection: Selection,
  reader: CardReader,
  { whole, versionFiles, isRenumbered, lastCardsIn }: ComparisonOptions,
): Promise<TreeComparison> {
  const { base, head, release } = sides;
  const [scope, changed] = await Promise.all([
    scopeOf([base, head], selection),
    base === head ? [] : changedPaths(head),
  ]);
  const renumbers = changed.some((path) => versionFiles.includes(path));
  const readsAll = whole || renumbers || release !== undefined;
  const both = await cardsOfBoth(sides, { scope, changed, whole: readsAll, lastCardsIn }, reader);
  const { baseCards, headCards, code, syntaxErrors } = both;
  const [basePaths, headPaths] = [pathsOf(baseCards), pathsOf(headCards)];

  const strays = straysBetween(sides, { scope, changed, basePaths, headPaths, code }, reader);
  const pairs = await pairCards(baseCards, headCards, strays);
  await keepOutOfSight(pairs, head, code);
  const snapshots = handOverToSnapshots(pairs);
  for (const pair of pairs) if (pair.base && pair.head) pair.base = seenThroughLfs(pair.base, pair.head);
  const heads = pairs.flatMap((pair) => pair.head ?? []);
  const released = await releasedCards(sides, selection, heads, reader);

  const disagreements = [disagreementsAmong(headCards), differingCopies(headCards)];
  const differences: ChangedCard[] = [];
  const unchanged: TreeCard[] = [];
  for (const group of groupTwins(pairs)) {
    const { card, base: old, head: next } = group;
    const placement = [
      ...(code.after.cardFiles.includes(card.path) ? [] : lostNames(group, headPaths)),
      ...unreadSubmodules(group, sides),
      ...syntaxErrors.filter(({ path }) => path === card.path).map(hiddenBySyntax),
      ...(next && slipsAway(next) ? [noLongerGuarded(next)] : []),
    ];
    const atRelease = next && released.get(next);
    const hiddenBy = both.hiddenInBase.get((old ?? card).path);
    // A run on one commit can only be asking how it stands against the release.
    const reference = release && base === head ? atRelease : old;
    const isSame = placement.length === 0 && old?.path === next?.path && identical(reference, next);
    if (isSame && !(renumbers && (await isRenumbered(card)))) unchanged.push(card);
    else {
      if (next?.oversize) refuseOversize(next.oversize, Infinity);
      placement.push(...(next ? disagreements.flatMap((find) => find(next)) : []));
      differences.push({ placement, released: atRelease, hiddenBy, snapshot: snapshots.get(next), ...group });
    }
  }

  const checked = pathsOf(heads);
  return {
    differences,
    unchanged,
    changed,
    codeRead: code.read,
    mayHaveCode: async () => (await codePathsIn(head, scope)).length > 0,
    unguarded: both.unguarded,
    skipped: inPathOrder(both.skipped.filter(({ path }) => !checked.has(path))),
    problems: [
      ...both.brokenLinks.map(brokenLink),
      ...syntaxErrors.filter(({ path }) => !checked.has(path)).map(syntaxProblem),
    ],
  };
}
