import { changedPaths, type Tree } from './tree.js';

export interface TextQuery {
  words: readonly string[];
  /** With their dots. */
  extensions: readonly string[];
  /** Files that it refuses are not read. */
  wanted(path: string): boolean;
}

/** The files that hold one of the words, in order of path. Git searches the commit, and we the files that differ from it. */
export async function searchTree(tree: Tree, { words, extensions, wanted }: TextQuery): Promise<string[]> {
  const [committed = [], changed] = await Promise.all([tree.grep?.(words, extensions), changedPaths(tree)]);
  const differs = new Set(changed);
  const fresh = changed.filter((path) => extensions.some((extension) => path.endsWith(extension)) && wanted(path));
  const nodes = await Promise.all(fresh.map((path) => tree.open(path)));
  const holdsWord = (_: string, index: number): boolean => {
    const node = nodes[index];
    return node !== undefined && 'text' in node && words.some((word) => node.text.includes(word));
  };
  return [...committed.filter((path) => !differs.has(path) && wanted(path)), ...fresh.filter(holdsWord)].sort();
}
