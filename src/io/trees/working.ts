import { lstatSync, readdirSync, readlinkSync, type Stats } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { memo, once } from '../../util/collections.js';
import { GuardError } from '../../util/errors.js';
import { quote } from '../../util/quote.js';
import { emptyTree } from '../git/commits.js';
import type { LocalRepo } from '../git/local.js';
import { onDisk, readContent } from './disk.js';
import { type Changes, Listing, listChanges } from './listing.js';
import type { FileOrLink } from './tree.js';
import { commitTrees, type Node, openBlob, type Tree } from './tree.js';

function statOf(root: string, path: string): Stats | undefined {
  return onDisk(path, () => {
    try {
      return lstatSync(join(root, path), { throwIfNoEntry: false });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOTDIR') return undefined;
      throw error;
    }
  });
}

function openOnDisk(root: string, path: string): Node | undefined {
  const file = join(root, path);
  const stats = statOf(root, path);
  if (stats?.isFile()) return onDisk(path, () => readContent(file, stats));
  if (!stats?.isSymbolicLink()) return undefined;
  const target = readlinkSync(file);
  // Windows reports its links as absolute paths.
  const portable = isAbsolute(target) && sep !== '/' ? relative(join(file, '..'), target) : target;
  return { target: portable.replaceAll(sep, '/') };
}

/** The slowest step in a large repository, and it needs no base, so callers start it first. */
export const listUntracked = ({ git }: LocalRepo): Promise<string[]> =>
  git.records(['ls-files', '-z', '--others', '--exclude-standard'], '\0');

/**
 * The files that `git add --all` would commit. Only those that are asked for are looked at on disk.
 * `committed` is the tree of the commit `base`.
 */
export async function workingTree(
  repo: LocalRepo,
  base: string,
  committed: Promise<Tree>,
  untracked: Promise<string[]>,
): Promise<Tree> {
  const { git, root, blobs } = repo;
  const staged = listChanges(git, ['diff-index', '--cached', base]);
  const [{ listing: baseListing, grep }, changes, others] = await Promise.all([committed, staged, untracked]);
  const indexed = baseListing.with(new Map(changes));
  for (const path of others) {
    const link = statOf(root, path)?.isSymbolicLink() ?? false;
    changes.set(path, { link });
    // The index still has the files of a folder that the link replaced.
    if (link) for (const replaced of indexed.under(path)) changes.set(replaced, undefined);
  }
  const listing = baseListing.with(changes);

  let leftOut: Promise<Set<string>> | undefined;
  const listLeftOut = async (): Promise<Set<string>> => {
    const tagged = await git.records(['ls-files', '-z', '-t'], '\0');
    return new Set(tagged.filter((record) => record.startsWith('S ')).map((record) => record.slice(2)));
  };
  let symlinks: Promise<string | undefined> | undefined;

  async function read(path: string): Promise<Node | undefined> {
    const entry = listing.get(path);
    if (!entry) return undefined;
    const node = openOnDisk(root, path);
    if (!node) {
      if (path.includes('\uFFFD')) throw new GuardError(`Cannot read ${quote(path)}: its name is not UTF-8`);
      // What a sparse checkout leaves out is not deleted.
      leftOut ??= listLeftOut();
      return (await leftOut).has(path) ? openBlob(blobs, entry) : undefined;
    }
    if (!entry.link || !('text' in node)) return node;
    // Where git makes no links, as on Windows by default, a plain file holds the target.
    symlinks ??= git.ask(['config', '--bool', 'core.symlinks']);
    return (await symlinks) === 'false' ? { target: node.text } : node;
  }

  const opened = new Map<string, Promise<Node | undefined>>();
  const open = (path: string): Promise<Node | undefined> => memo(opened, path, () => read(path));
  const unstaged = once(() => git.records(['diff-files', '-z', '--name-only', '--ignore-submodules'], '\0'));
  return { listing, open, unstaged, grep };
}

/** The tree as it will be once `drafts` are saved. */
export function withDrafts({ listing, open, unstaged, grep }: Tree, drafts: ReadonlyMap<string, FileOrLink>): Tree {
  const changes = new Map(listing.changes);
  for (const [path, draft] of drafts) changes.set(path, listing.get(path) ?? { link: 'target' in draft });
  return { listing: listing.with(changes), open: async (path) => drafts.get(path) ?? open(path), unstaged, grep };
}

/** A folder that is in no repository. */
export function folderTree(root: string): Tree {
  const files: Changes = new Map();
  const folders = [''];
  for (const folder of folders) {
    for (const item of onDisk(folder || '.', () => readdirSync(join(root, folder), { withFileTypes: true }))) {
      if (!item.isDirectory()) files.set(folder + item.name, { link: item.isSymbolicLink() });
      else if (item.name !== 'node_modules' && item.name !== '.git') folders.push(`${folder}${item.name}/`);
    }
  }
  return { listing: new Listing(files), open: async (path) => (files.has(path) ? openOnDisk(root, path) : undefined) };
}

/** The working tree, laid over the commit that is checked out. */
export async function currentTree(repo: LocalRepo): Promise<Tree> {
  const commit = repo.head ?? (await emptyTree(repo.git));
  return workingTree(repo, commit, commitTrees(repo, commit)(commit), listUntracked(repo));
}
