import { posix, win32 } from 'node:path';
import { memo, once } from '../../util/collections.js';
import type { Git } from '../git/git.js';
import type { Blobs, Content } from '../git/objects.js';
import { type Grep, grepIn } from './grep.js';
import { Listing, type ListingEntry, listChanges } from './listing.js';

/** What a path holds: a file's text, or where a symbolic link points. */
export type FileOrLink = { text: string } | { target: string };

export type Node = Content | { target: string };

/** One side of a check: a commit, the working tree or a plain folder. */
export interface Tree {
  listing: Listing;
  /** What is at exactly this path, with no link followed. */
  open(path: string): Promise<Node | undefined>;
  /** The paths that may differ on disk from what `listing` says. It looks at every file, so it is asked last. */
  unstaged?(): Promise<string[]>;
  /** Searches the commit that `listing.changes` are laid over. Without it, all of the tree's files are in `changes`. */
  grep?: Grep;
}

export interface ObjectSource {
  git: Git;
  blobs: Blobs;
}

/** Where a path leads. `content` is absent for a folder, and where nothing is. */
export type Destination = { realPath: string; content?: Content } | { fault: string };

const MAX_LINKS = 40;

export async function openBlob(blobs: Blobs, entry: ListingEntry | undefined): Promise<Node | undefined> {
  const content = entry?.id ? await blobs.read(entry.id) : undefined;
  return entry?.link && content && 'text' in content ? { target: content.text } : content;
}

/** Opens commits by their difference from `base`, so that only one is ever listed in full. */
export function commitTrees(source: ObjectSource, base: string): (commit: string) => Promise<Tree> {
  const whole = once(() => Listing.of(source.git, base));
  const grep = grepIn(source, base, whole);
  const trees = new Map<string, Promise<Tree>>();
  async function open(commit: string): Promise<Tree> {
    const changing = commit === base ? undefined : listChanges(source.git, ['diff-tree', base, commit]);
    const [all, changes] = await Promise.all([whole(), changing]);
    const listing = changes ? all.with(changes) : all;
    return { listing, grep, open: (path) => openBlob(source.blobs, listing.get(path)) };
  }
  return (commit) => memo(trees, commit, () => open(commit));
}

/** The paths at which a tree may differ from the commit under it. */
export const changedPaths = async ({ listing, unstaged }: Tree): Promise<string[]> => [
  ...new Set([...listing.changes.keys(), ...((await unstaged?.()) ?? [])]),
];

/** A tree of the given texts, by their paths. */
export const memoryTree = (texts: ReadonlyMap<string, string>): Tree => ({
  listing: new Listing(new Map(Array.from(texts.keys(), (path) => [path, { link: false }]))),
  async open(path) {
    const text = texts.get(path);
    return text === undefined ? undefined : { text };
  },
});

/** Follows the symbolic links on a path, as long as they stay in the tree. */
export async function follow(tree: Tree, path: string): Promise<Destination> {
  const outside = { fault: 'leads out of the repository' };
  const pending = path.split('/').reverse();
  const reached: string[] = [];
  let links = 0;
  for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
    if (name === '..' && reached.pop() === undefined) return outside;
    if (name === '..' || name === '.' || name === '') continue;
    const here = [...reached, name].join('/');
    const node = pending.length === 0 || tree.listing.links.has(here) ? await tree.open(here) : undefined;
    if (node && 'target' in node) {
      if (++links > MAX_LINKS) return { fault: 'leads round in a loop' };
      if (win32.isAbsolute(node.target)) return outside;
      for (const part of node.target.split(posix.sep).reverse()) pending.push(part);
    } else if (pending.length === 0) return { realPath: here, content: node };
    else reached.push(name);
  }
  return { realPath: reached.join('/') };
}

/** The content at a path, through any links. */
export async function contentAt(tree: Tree, path: string): Promise<Content | undefined> {
  const destination = await follow(tree, path);
  return 'fault' in destination ? undefined : destination.content;
}

/** The same, where a file past the limit counts as none. */
export async function textAt(tree: Tree, path: string): Promise<string | undefined> {
  const content = await contentAt(tree, path);
  return content && 'text' in content ? content.text : undefined;
}
