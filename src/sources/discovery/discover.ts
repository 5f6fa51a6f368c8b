import { openLocalRepo } from '../../io/git/local.js';
import { enclosingRepository } from '../../io/paths.js';
import type { FileOrLink, Tree } from '../../io/trees/tree.js';
import { currentTree, folderTree, withDrafts } from '../../io/trees/working.js';
import { refuseOversize } from '../../util/size-limit.js';
import { type GoverningConfig, policyOnDisk, selectionOf } from '../config.js';
import type { TreeCard } from './card.js';
import { type Holdings, holdingsOf } from './holdings.js';
import { isCardPlace } from './names.js';
import { CardReader } from './reader.js';
import { scopeOf } from './scope.js';
import { groupTwins } from './twins.js';
import type { Discovery, LocalOptions } from './types.js';

export interface GuardedCards extends Omit<Holdings, 'cards'> {
  cards: (TreeCard & { twins: string[] })[];
}

/** The working tree of the repository that `cwd` is in, or else that folder. */
export async function treeAround(cwd: string): Promise<{ root: string; tree: Tree }> {
  if (!enclosingRepository(cwd)) return { root: cwd, tree: folderTree(cwd) };
  const repo = await openLocalRepo(cwd);
  return { root: repo.root, tree: await currentTree(repo) };
}

/** The cards of one tree, with each set of identical twins as one. `globs` take the place of discovery. */
export async function guardedIn(tree: Tree, policy: GoverningConfig, globs?: string[]): Promise<GuardedCards> {
  const holdings = await holdingsOf(tree, await scopeOf([tree], selectionOf(policy, globs)), new CardReader());
  const groups = groupTwins(holdings.cards.map((head) => ({ head, dropped: [] })));
  return { ...holdings, cards: groups.map(({ card, twins }) => ({ ...card, twins })) };
}

export interface DiscoverOptions extends LocalOptions {
  /** Globs that take the place of discovery. */
  cards?: string[];
  /** Globs that add to it. */
  alsoCards?: string[];
  /** Unsaved files to read in place of those on disk, by path from the top folder. */
  drafts?: ReadonlyMap<string, FileOrLink>;
}

export async function discoverCards(options: DiscoverOptions): Promise<Discovery> {
  const { root, tree } = await treeAround(options.cwd);
  const onDisk = policyOnDisk(root, options);
  const policy = { ...onDisk, globLists: [options.alsoCards ?? [], ...onDisk.globLists] };
  const found = await guardedIn(options.drafts ? withDrafts(tree, options.drafts) : tree, policy, options.cards);
  return { root, config: policy.config, ...found };
}

/** For work that must read every card whole. */
export function refuseOversizeAmong({ cards, oversize }: GuardedCards): void {
  for (const [path, bytes] of oversize) if (isCardPlace(path)) refuseOversize(path, bytes);
  for (const card of cards) if (card.oversize) refuseOversize(card.oversize, Infinity);
}
