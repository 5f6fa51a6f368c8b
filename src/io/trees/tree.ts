import { posix, win32 } from 'node:path';
import type { Git } from '../git/git.js';
import type { Blobs, Content } from '../git/objects.js';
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

const commitTree = (blobs: Blobs, listing: Listing): Tree => ({
  listing,
  open: (path) => openBlob(blobs, listing.get(path)),
});

/** Opens commits by their difference from `base`, so that only one is ever listed in full. */
export function commitTrees({ git, blobs }: ObjectSource, base: string): (commit: string) => Promise<Tree> {
  let whole: Promise<Listing> | undefined;
  return async (commit) => {
    whole ??= Listing.of(git, base);
    if (commit === base) return commitTree(blobs, await whole);
    const [listing, changes] = await Promise.all([whole, listChanges(git, ['diff-tree', base, commit])]);
    return commitTree(blobs, listing.with(changes));
  };
}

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
