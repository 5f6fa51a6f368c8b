// Which two commits an event compares.

import { emptyTree, short } from '../../../io/git/commits.js';
import { GuardError } from '../../../util/errors.js';
import { quote } from '../../../util/quote.js';
import type { EventCommits } from '../types.js';
import { AbsentError } from './fetch.js';
import type { Scratch } from './scratch.js';

export interface Range {
  /** The empty tree when nothing came before `head`. */
  base: string;
  head: string;
  note: string;
  /** The pull request's own commit, when `head` is its test merge. */
  own?: string;
  /** The base branch as it is now, when `base` is only where `head` forked from it. */
  tip?: string;
  first?: true;
}

type Pull = Extract<EventCommits, { number: number }>;
type Push = Extract<EventCommits, { event: 'push' }>;

export const isZero = (commit: string): boolean => /^0+$/.test(commit);

const shown = (commit: string): string => quote(short(commit));

const branchName = (branch: string | undefined): string => (branch ? quote(branch) : 'the base branch');

/** Undefined when the step fails with an error of this kind. */
export const unless = <T>(kind: typeof GuardError, step: Promise<T>): Promise<T | undefined> =>
  step.catch((error: unknown) => {
    if (error instanceof kind) return undefined;
    throw error;
  });

const descends = async (scratch: Scratch, commit: string, ancestor: string): Promise<boolean> =>
  commit === ancestor || (await scratch.forkPoint(ancestor, [commit]))?.commit === ancestor;

/** The branch as it is now, and whether it holds `commit`. Undefined when that cannot be learnt. */
async function branchNow(
  scratch: Scratch,
  branch: string | undefined,
  commit: string,
): Promise<{ tip: string; holds: boolean } | undefined> {
  async function look(ref: string): Promise<{ tip: string; holds: boolean }> {
    const known = await scratch.resolve(ref);
    if (await descends(scratch, known, commit)) return { tip: known, holds: true };
    // The workspace's copy of the branch may be older than the event.
    const tip = await scratch.onServer(ref);
    return { tip, holds: tip !== known && (await descends(scratch, tip, commit)) };
  }
  // If the server fails and the workspace lacks the history, the same failure comes up again.
  return branch ? unless(GuardError, look(`refs/heads/${branch}`)) : undefined;
}

/** After a change of base branch, both the test merge and the payload's base may still be the former branch's. */
async function isCurrentBase(scratch: Scratch, merged: string, { base, baseBranch }: Pull): Promise<boolean> {
  const branch = await branchNow(scratch, baseBranch, merged);
  if (!branch) return merged === base || !baseBranch;
  if (!branch.holds || merged === branch.tip || merged === base) return branch.holds;
  // A former base that has since been merged is on the branch too, but behind the one in the event.
  return !(await unless(GuardError, descends(scratch, base, merged)));
}

/** The payload's base may be stale, so the test merge itself says what was merged. */
async function testMerge(scratch: Scratch, pull: Pull): Promise<Range | undefined> {
  const { merge, head, baseBranch } = pull;
  if (!merge || merge === head) return undefined;
  if (baseBranch) scratch.fetchAlong(`refs/heads/${baseBranch}`);
  // Without it the workspace may still hold enough history. If not, the same failure comes up again.
  const [base, second] = (await unless(GuardError, scratch.parentsOf(merge))) ?? [];
  if (!base || second !== head) return undefined;
  await scratch.require([merge, base, head]);
  if (!(await isCurrentBase(scratch, base, pull))) return undefined;
  const note = `Compared the test merge of ${shown(head)} with ${branchName(baseBranch)} at ${shown(base)}`;
  return { base, head: merge, own: head, note };
}

async function againstForkPoint(scratch: Scratch, { head, base, baseBranch }: Pull): Promise<Range> {
  let tip = (await branchNow(scratch, baseBranch, base))?.tip ?? base;
  let fork = await scratch.forkPoint(head, [tip]);
  // On a re-run after the merge, the branch holds the head itself.
  if (fork?.commit === head && tip !== base) [tip, fork] = [base, await scratch.forkPoint(head, [base])];
  if (!fork) throw new GuardError(`${shown(head)} shares no history with ${branchName(baseBranch)}`);
  await scratch.require([...new Set([fork.commit, head, tip])]);
  const note = `Compared ${shown(head)} with ${shown(fork.commit)}, its merge base with ${branchName(baseBranch)}`;
  return { base: fork.commit, head, tip: tip === fork.commit ? undefined : tip, note };
}

async function between(scratch: Scratch, base: string, head: string): Promise<Range> {
  await scratch.require([...new Set([base, head])]);
  return { base, head, note: base === head ? `Checked ${shown(head)}` : `Compared ${shown(head)} with ${shown(base)}` };
}

/** For a push that has no earlier commit of its own. `why` opens the note. */
async function againstDefaultBranch(
  scratch: Scratch,
  { after, ref, defaultBranch }: Push,
  why: string,
): Promise<Range> {
  const branch = defaultBranch ? `refs/heads/${defaultBranch}` : 'HEAD';
  const name = defaultBranch ? quote(defaultBranch) : 'the default branch';
  const tip = ref === branch ? undefined : await scratch.resolve(branch);
  const fork = tip && (await scratch.forkPoint(after, [tip]));
  await scratch.require(fork ? [...new Set([fork.commit, after])] : [after]);
  if (!fork) {
    const note = `${why}, and nothing on ${name} comes before it, so every card is new`;
    return { base: await emptyTree(scratch.git), head: after, note, first: true };
  }
  const outcome =
    fork.commit === after
      ? `${shown(after)} is already on ${name}, so there is nothing to compare`
      : `${shown(after)} was compared with ${shown(fork.commit)}, its merge base with ${name}`;
  return { base: fork.commit, head: after, note: `${why}: ${outcome}` };
}

async function pushed(scratch: Scratch, push: Push): Promise<Range> {
  if (isZero(push.before)) return againstDefaultBranch(scratch, push, 'The branch or tag is new');
  try {
    return await between(scratch, push.before, push.after);
  } catch (error) {
    if (!(push.forced && error instanceof AbsentError)) throw error;
    const range = await againstDefaultBranch(scratch, push, `The push was forced and ${shown(push.before)} is gone`);
    // The default branch itself was rewritten, so nothing is left to say what its cards promised.
    if (range.first || range.base === range.head) throw error;
    return range;
  }
}

export async function rangeOf(scratch: Scratch, commits: EventCommits): Promise<Range> {
  if (commits.event === 'merge_group') return between(scratch, commits.base, commits.head);
  if (commits.event === 'other') return between(scratch, await scratch.resolve(commits.baseRef), commits.head);
  if (commits.event === 'push') return pushed(scratch, commits);
  return (await testMerge(scratch, commits)) ?? againstForkPoint(scratch, commits);
}
