import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { messagesBetween, short } from '../../io/git/commits.js';
import { findBase, type LocalRepo, openLocalRepo } from '../../io/git/local.js';
import { localMainLine } from '../../io/git/main-line.js';
import { enclosingRepository } from '../../io/paths.js';
import type { Changeset } from '../../io/trees/change.js';
import { commitTrees } from '../../io/trees/tree.js';
import { listUntracked, withDrafts, workingTree } from '../../io/trees/working.js';
import { GuardError } from '../../util/errors.js';
import { quote } from '../../util/quote.js';
import { isBuilt } from './built-options.js';
import { placeOf } from './place.js';
import type { CheckedTree, DraftCheck, WorkingTreeOptions } from './types.js';

async function localChange(repo: LocalRepo, ref: string | undefined): Promise<Changeset> {
  const { git, head: headCommit } = repo;
  const untracked = listUntracked(repo);
  // Its failure is raised where it is awaited.
  untracked.catch(() => {});
  const { name, commit, tip } = await findBase(repo, ref);
  const treeAt = commitTrees(repo, commit);
  const [base, head, tipTree] = await Promise.all([
    treeAt(commit),
    workingTree(repo, commit, treeAt(commit), untracked),
    tip === commit ? undefined : treeAt(tip),
  ]);
  // It looks at every file, so it starts now. Its failure is raised where it is awaited.
  head.unstaged?.().catch(() => {});
  const compared =
    ref === undefined && tip === headCommit
      ? `${quote(name)} is at this commit, so only uncommitted edits are compared. To check commits, give \`--base\``
      : `Compared the working tree with ${quote(short(commit))}, its merge base with ${quote(name)}`;
  return {
    base,
    head,
    tip: tipTree,
    baseCommit: commit,
    treeAt,
    mainLine: localMainLine(repo),
    note: headCommit ? compared : 'There is no commit yet, so every card is new',
    messages: async () => (headCommit ? messagesBetween(git, commit, headCommit) : ''),
  };
}

/** Two files need no history, unless there is a config whose policy must come from the base. */
async function checkBuiltHere(options: WorkingTreeOptions): Promise<CheckedTree> {
  const { cwd, configFile, built } = options;
  const top = enclosingRepository(resolve(cwd));
  const place = placeOf(top ?? cwd, options);
  const needsHistory =
    options.base !== undefined ||
    (built?.command && !built.baseFile) ||
    (top && !configFile && existsSync(place.configFile));
  const opening = openLocalRepo(cwd).then(async (repo) => ({ repo, change: await localChange(repo, options.base) }));
  const local = await opening.catch((error: unknown) => {
    if (needsHistory || !(error instanceof GuardError)) throw error;
  });
  const [{ judgeBuilt }, { policyOfChange, policyOnDisk }] = await Promise.all([
    import('./built.js'),
    import('../../sources/config.js'),
  ]);
  const policy = local && !configFile ? await policyOfChange(local.change) : policyOnDisk(place.root, options);
  const site = { cwd, source: local?.repo, prefix: local?.repo.prefix, change: local?.change };
  return { ...(await judgeBuilt(site, policy, options)), ...place };
}

/** Asks git once, however often the result is called. */
export async function openWorkingTree(options: WorkingTreeOptions): Promise<DraftCheck> {
  const repo = await openLocalRepo(options.cwd);
  options.progress?.('Looking for cards');
  // The engine loads while git works.
  const [saved, { judge }, { policyOfChange, policyOnDisk }] = await Promise.all([
    localChange(repo, options.base),
    import('./committed.js'),
    import('../../sources/config.js'),
  ]);
  return async (drafts) => {
    const change = drafts ? { ...saved, head: withDrafts(saved.head, drafts) } : saved;
    const policy = options.configFile ? Promise.resolve(policyOnDisk(repo.root, options)) : policyOfChange(change);
    const checked = await judge(change, policy, options);
    return { ...checked, ...placeOf(repo.root, options), baseConfig: (await policy).baseText };
  };
}

export async function checkWorkingTree(options: WorkingTreeOptions): Promise<CheckedTree> {
  return isBuilt(options.built) ? checkBuiltHere(options) : (await openWorkingTree(options))(options.drafts);
}
