// From two trees to the cards that differ between them.

import type { Report } from '../../core/report/types.js';
import type { Sides } from '../../io/trees/change.js';
import type { Tree } from '../../io/trees/tree.js';
import { refuseOversize } from '../../util/size-limit.js';
import { identical, type TreeCard } from './card.js';
import { loadAll, lookalikes, type Survey, sift, survey } from './inventory.js';
import { seenThroughLfs } from './lfs.js';
import { pairCards, type Strays } from './pairing.js';
import {
  brokenLink,
  disagreementsAmong,
  lostNames,
  noCardsFound,
  noLongerGuarded,
  type Placement,
  unreadSubmodules,
} from './placement.js';
import type { CardReader, FileText } from './reader.js';
import { type DiscoveryScope, type Selection, scopeOf } from './scope.js';
import { type Group, groupTwins } from './twins.js';

export interface ChangedCard extends Group {
  placement: Placement;
  /** The card at the release ref. */
  released?: TreeCard;
}

export interface TreeComparison extends Pick<Report, 'skipped' | 'problems'> {
  differences: ChangedCard[];
  unchanged: TreeCard[];
}

const pathsOf = (files: { path: string }[]): Set<string> => new Set(files.map(({ path }) => path));

/** A file past the limit stops only the change that touches it. */
function refuseChangedOversize({ base, head }: Sides, before: Survey, after: Survey): void {
  for (const [path, bytes] of [...after.oversize, ...before.oversize]) {
    const sameBlob = base.listing.get(path)?.id === head.listing.get(path)?.id;
    if (!sameBlob || before.oversize.get(path) !== after.oversize.get(path)) refuseOversize(path, bytes);
  }
}

/** A card's broken old text is still its base: the report then says that it could not be compared. */
function siftBoth(before: Survey, after: Survey, reader: CardReader): [FileText[], ReturnType<typeof sift>] {
  const head = sift(after, reader, pathsOf(sift(before, reader).cards));
  const headPaths = pathsOf(head.cards);
  const repaired = before.files.filter(({ path, text }) => headPaths.has(path) && !reader.glance(text).isJson);
  return [sift(before, reader, pathsOf(repaired)).cards, head];
}

function straysBetween({ base, head }: Sides, scope: DiscoveryScope, seen: Set<string>, reader: CardReader): Strays {
  const touched = async (): Promise<string[]> =>
    [...head.listing.changes.keys(), ...((await head.unstaged?.()) ?? [])].filter((path) => /\.json$/i.test(path));
  const unseenIn = (tree: Tree, paths: string[]): Promise<TreeCard[]> => {
    const unseen = [...new Set(paths)].filter((path) => !seen.has(path) && tree.listing.get(path));
    return lookalikes(tree, unseen, reader);
  };
  return {
    inHead: async (gone) => unseenIn(head, [...(await touched()), ...gone.map(({ realPath }) => realPath)]),
    async inBase() {
      // A fixture or an example that becomes a real card had no clients.
      const paths = (await touched()).filter((path) => base.listing.get(path) && !scope.exclusion(path));
      const kept = await Promise.all(paths.map((path) => (head.unstaged ? head.open(path) : head.listing.get(path))));
      return unseenIn(
        base,
        paths.filter((_, index) => !kept[index]),
      );
    },
  };
}

async function releasedCards(
  tree: Tree,
  scope: DiscoveryScope,
  head: TreeCard[],
  reader: CardReader,
): Promise<Map<TreeCard | undefined, TreeCard | undefined>> {
  const found = await survey(tree, scope.candidates.get(tree));
  const headPaths = pathsOf(head);
  for (const [path, bytes] of found.oversize) if (headPaths.has(path)) refuseOversize(path, bytes);
  const pairs = await pairCards(await loadAll(tree, sift(found, reader).cards, reader), head);
  return new Map(pairs.map((pair) => [pair.head, pair.base]));
}

export async function compareTrees(sides: Sides, selection: Selection, reader: CardReader): Promise<TreeComparison> {
  const { base, head, release } = sides;
  const scope = await scopeOf([base, head], selection);
  const [before, after] = await Promise.all([
    survey(base, scope.candidates.get(base)),
    survey(head, scope.candidates.get(head)),
  ]);
  refuseChangedOversize(sides, before, after);
  const [baseFiles, { cards: headFiles, skipped }] = siftBoth(before, after, reader);
  const [baseCards, headCards] = await Promise.all([
    loadAll(base, baseFiles, reader),
    loadAll(head, headFiles, reader),
  ]);
  const [basePaths, headPaths] = [pathsOf(baseCards), pathsOf(headCards)];

  const strays = straysBetween(sides, scope, new Set([...basePaths, ...headPaths]), reader);
  const pairs = await pairCards(baseCards, headCards, strays);
  for (const pair of pairs) if (pair.base && pair.head) pair.base = seenThroughLfs(pair.base, pair.head);
  const heads = pairs.flatMap((pair) => pair.head ?? []);
  const releaseScope = release && (await scopeOf([release], { ...selection, required: [] }));
  const released = release && releaseScope && (await releasedCards(release, releaseScope, heads, reader));

  const disagreements = disagreementsAmong(headCards);
  const differences: ChangedCard[] = [];
  const unchanged: TreeCard[] = [];
  for (const group of groupTwins(pairs)) {
    const warnings = [...lostNames(group, headPaths), ...unreadSubmodules(group, sides)];
    const atRelease = group.head && released?.get(group.head);
    // A run on one commit can only be asking how it stands against the release.
    const reference = release && base === head ? atRelease : group.base;
    if (warnings.length === 0 && group.base?.path === group.head?.path && identical(reference, group.head)) {
      unchanged.push(group.card);
      continue;
    }
    const strayed = group.head && !headPaths.has(group.head.path) ? [noLongerGuarded(group.head)] : [];
    const placement = [...warnings, ...strayed, ...(group.head ? disagreements(group.head) : [])];
    differences.push({ ...group, placement, released: atRelease });
  }

  const brokenBefore = pathsOf(before.brokenLinks);
  const newlyBroken = after.brokenLinks.filter(
    ({ path, named }) => (named || basePaths.has(path)) && !brokenBefore.has(path),
  );
  const checked = pathsOf(heads);
  return {
    differences,
    unchanged,
    skipped: skipped.filter(({ path }) => !checked.has(path)),
    problems: [...newlyBroken.map(brokenLink), ...(pairs.length === 0 ? [noCardsFound()] : [])],
  };
}
