// The cards and files of one commit, for a run that compares nothing and may have no checkout.

import type { Config } from '../../../core/policy/config-types.js';
import { inTempFolder } from '../../../io/temp.js';
import { textOf } from '../../../io/trees/disk.js';
import { commitTrees, contentAt } from '../../../io/trees/tree.js';
import { policyOfChange } from '../../../sources/config.js';
import { type GuardedCards, guardedIn } from '../../../sources/discovery/discover.js';
import { GuardError } from '../../../util/errors.js';
import { quote } from '../../../util/quote.js';
import type { EventOptions } from '../types.js';
import { configPathOf } from './check.js';
import { isCommitId, Scratch } from './scratch.js';

export interface CommitContents extends GuardedCards {
  config: Config;
  /** The texts of those of `files` that the commit has. */
  texts: Map<string, string>;
}

export type RevisionOptions = Omit<EventOptions, 'commits'> & { commit: string; files: string[] };

export async function readRevision({ commit, files, ...rest }: RevisionOptions): Promise<CommitContents> {
  if (!isCommitId(commit)) throw new GuardError(`The event gives ${quote(commit)} for a commit, which is no commit id`);
  const options: EventOptions = { ...rest, commits: { event: 'other', baseRef: commit, head: commit } };
  return inTempFolder(options.tempDir, async (folder) => {
    const scratch = await Scratch.create(folder, commit, options);
    await scratch.require([commit]);
    const tree = await commitTrees(scratch, commit)(commit);
    const [policy, contents] = await Promise.all([
      policyOfChange({ base: tree, head: tree }, configPathOf(options)),
      Promise.all(files.map(async (path) => ({ path, content: await contentAt(tree, path) }))),
    ]);
    const texts = new Map(contents.flatMap(({ path, content }) => (content ? [[path, textOf(path, content)]] : [])));
    return { ...(await guardedIn(tree, policy, options.cards)), config: policy.config, texts };
  });
}
