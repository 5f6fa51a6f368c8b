// Which two commits an event compares.

import { emptyTree, mergeBase, short } from '../../../io/git/commits.js';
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

/** The payload's base may be stale, so the test merge itself says what was merged. */
async function testMerge(scratch: Scratch, { merge, head, baseBranch }: Pull): Promise<Range | undefined> {
  if (!merge || merge === head) return undefined;
  // Without it the workspace may still hold enough history. If not, the same failure comes up again.
  const [base, second] = (await unless(GuardError, scratch.parentsOf(merge))) ?? [];
  if (!base || second !== head) return undefined;
  await scratch.require([merge, base, head]);
  const note = `Compared the test merge of ${shown(head)} with ${branchName(baseBranch)} at ${shown(base)}`;
  return { base, head: merge, own: head, note };
}

async function againstForkPoint(scratch: Scratch, { head, base, baseBranch }: Pull): Promise<Range> {
  // If the server fails and the workspace lacks the history, the same failure comes up again.
  const live = baseBranch ? await unless(GuardError, scratch.resolve(`refs/heads/${baseBranch}`)) : undefined;
  let tip = live ?? base;
  let fork = await scratch.forkPoint(head, [...new Set([base, tip])]);
  // On a re-run after the merge, the branch holds the head itself.
  if (fork?.commit === head && tip !== base) [tip, fork] = [base, await scratch.forkPoint(head, [base])];
  if (!fork) throw new GuardError(`${shown(head)} shares no history with ${branchName(baseBranch)}`);
  // The workspace's copy of the branch may be older than the event.
  if (tip !== base && (await mergeBase(fork.git, tip, [base])) === tip) tip = base;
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
