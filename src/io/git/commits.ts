import type { Git } from './git.js';

export const short = (commit: string): string => commit.slice(0, 7);

/** With several `others`, the best common ancestor of `commit` and a merge of them. */
export const mergeBase = (git: Git, commit: string, others: string[]): Promise<string | undefined> =>
  git.ask(['merge-base', commit, ...others]);

/** Read from the commit itself, since git hides the parents at the edge of a shallow clone. */
export async function parentsOf(git: Git, commit: string): Promise<string[] | undefined> {
  const header = (await git.ask(['cat-file', 'commit', commit]))?.split('\n\n', 1)[0];
  return header?.match(/(?<=^parent )\w+$/gm) ?? (header === undefined ? undefined : []);
}

/** The messages of the commits that `head` has and `base` lacks, oldest first. */
export async function messagesBetween(git: Git, base: string, head: string): Promise<string> {
  const log = ['log', '-z', '--reverse', '--no-show-signature', '--encoding=UTF-8', '--format=%B'];
  return (await git.records([...log, `${base}..${head}`, '--'], '\0')).join('\n');
}

/** What stands for the base where there is no commit. */
export const emptyTree = async (git: Git): Promise<string> =>
  (await git.records(['hash-object', '-t', 'tree', '--stdin'])).join('');
