import { isAbsolute, posix } from 'node:path';
import { checkAll } from '../../../core/check-all.js';
import { messagesBetween, parentsOf } from '../../../io/git/commits.js';
import { pathWithin } from '../../../io/paths.js';
import { inTempFolder } from '../../../io/temp.js';
import type { Changeset } from '../../../io/trees/change.js';
import { commitTrees, type Tree } from '../../../io/trees/tree.js';
import { policyOfChange } from '../../../sources/config.js';
import { GuardError } from '../../../util/errors.js';
import { quote } from '../../../util/quote.js';
import { isBuilt } from '../built-options.js';
import { judge } from '../committed.js';
import type { Checked, EventCommits, EventOptions } from '../types.js';
import { isZero, type Range, rangeOf, unless } from './range.js';
import { isCommitId, Scratch } from './scratch.js';

/** How far we look for a fork point that only improves a message. */
const COURTESY_DEPTH = 512;

async function changeOf(scratch: Scratch, range: Range, releaseRef: string | undefined): Promise<Changeset> {
  const releaseCommit = releaseRef && (await scratch.resolve(releaseRef));
  if (releaseCommit) await scratch.require([releaseCommit]);
  const treeAt = commitTrees(scratch, range.base);
  const optional = (commit: string | undefined): Promise<Tree> | undefined => (commit ? treeAt(commit) : undefined);
  const [base, head, own, tip, release] = await Promise.all([
    treeAt(range.base),
    treeAt(range.head),
    optional(range.own),
    optional(range.tip),
    optional(releaseCommit),
  ]);
  const last = range.own ?? range.head;
  const isOneCommit = async (): Promise<boolean | undefined> =>
    (await parentsOf(scratch.git, last))?.join() === range.base;

  async function fork(): Promise<Tree | undefined> {
    if (!range.own || (await isOneCommit())) return undefined;
    const commit = (await unless(GuardError, scratch.forkPoint(last, [range.base], COURTESY_DEPTH)))?.commit;
    if (!commit) return undefined;
    await scratch.require([commit]);
    return treeAt(commit);
  }

  async function messages(): Promise<string> {
    const found = range.first ? undefined : await scratch.forkPoint(last, [range.base]);
    return found ? messagesBetween(found.git, range.base, last) : '';
  }

  const note = releaseRef ? `${range.note}. Versions are judged against ${quote(releaseRef)}` : range.note;
  const trees = { base, head: range.base === range.head ? base : head, own, tip, release };
  return {
    ...trees,
    baseCommit: range.base,
    treeAt,
    mainLine: scratch.mainLine(range.base),
    releaseRef,
    releaseCommit,
    note,
    fork,
    messages,
  };
}

export function configPathOf({ configPath, workspace }: EventOptions): string | undefined {
  if (!configPath) return undefined;
  return posix.normalize(
    (isAbsolute(configPath) && pathWithin(workspace, configPath)) || configPath.replaceAll('\\', '/'),
  );
}

/** The head's comes first. */
function commitIds(commits: EventCommits): [string, ...string[]] {
  if (commits.event === 'push') return [commits.after, commits.before];
  if (commits.event === 'other') return [commits.head];
  return [commits.head, commits.base, ...('merge' in commits && commits.merge ? [commits.merge] : [])];
}

export async function checkEvent(options: EventOptions): Promise<Checked> {
  const { commits, built, workspace, tempDir, remote } = options;
  if (built?.command && commits.event === 'pull_request_target') {
    throw new GuardError(
      "`card-command` is refused on `pull_request_target`, where it would run a fork's code beside this repository's secrets. Use `pull_request`",
    );
  }
  const builds = isBuilt(built);
  const [head, ...others] = commitIds(commits);
  const invalid = [head, ...others].find((id) => !isCommitId(id));
  if (invalid !== undefined)
    throw new GuardError(`The event gives ${quote(invalid)} for a commit, which is no commit id`);
  if (isZero(head)) {
    const notes = ['The push deletes a branch or tag, so there is nothing to compare'];
    return { report: checkAll([], { today: options.today }, { notes }), texts: new Map(), config: {} };
  }

  return inTempFolder(tempDir, async (folder) => {
    const scratch = await Scratch.create(folder, head, options);
    const range = await rangeOf(scratch, commits);
    const change = await changeOf(scratch, range, options.releaseRef || undefined);
    const policy = policyOfChange(change, configPathOf(options));
    if (!builds) return judge(change, policy, options);
    const [{ judgeBuilt }, holdsHead] = await Promise.all([
      import('../built.js'),
      scratch.workspace?.holds(range.head),
      policy,
    ]);
    const headCommit = holdsHead ? undefined : range.head;
    return judgeBuilt(
      { cwd: workspace, source: scratch, change, headCommit, lastCommit: range.head, tempDir, token: remote.token },
      await policy,
      options,
    );
  });
}
