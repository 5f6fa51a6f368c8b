import { emptyTree } from '../../io/git/commits.js';
import { openLocalRepo } from '../../io/git/local.js';
import { enclosingRepository } from '../../io/paths.js';
import { Listing } from '../../io/trees/listing.js';
import type { Tree } from '../../io/trees/tree.js';
import { folderTree, listUntracked, workingTree } from '../../io/trees/working.js';
import { refuseOversize } from '../../util/size-limit.js';
import { policyOnDisk, selectionOf } from '../config.js';
import type { TreeCard } from './card.js';
import { loadAll, type Survey, sift, survey } from './inventory.js';
import { CardReader } from './reader.js';
import { scopeOf } from './scope.js';
import { groupTwins } from './twins.js';
import type { Discovery, LocalOptions } from './types.js';

async function treeAround(cwd: string): Promise<{ root: string; tree: Tree }> {
  if (!enclosingRepository(cwd)) return { root: cwd, tree: folderTree(cwd) };
  const repo = await openLocalRepo(cwd);
  const commit = repo.head ?? (await emptyTree(repo.git));
  return { root: repo.root, tree: await workingTree(repo, commit, Listing.of(repo.git, commit), listUntracked(repo)) };
}

export interface FullDiscovery extends Discovery {
  cards: (TreeCard & { twins: string[] })[];
  brokenLinks: Survey['brokenLinks'];
}

export async function discoverCards(options: LocalOptions): Promise<FullDiscovery> {
  const { root, tree } = await treeAround(options.cwd);
  const policy = policyOnDisk(root, options);
  const { candidates } = await scopeOf([tree], selectionOf(policy));
  const found = await survey(tree, candidates.get(tree));
  for (const [path, bytes] of found.oversize) refuseOversize(path, bytes);
  const reader = new CardReader();
  const { cards: files, skipped } = sift(found, reader);
  const groups = groupTwins((await loadAll(tree, files, reader)).map((head) => ({ head, dropped: [] })));
  const cards = groups.map(({ card, twins }) => ({ ...card, twins }));
  return { root, config: policy.config, cards, skipped, brokenLinks: found.brokenLinks };
}
