// What the runner's event asks us to check.
import type { EventCommits } from '../../features/check/types.js';
import { GuardError } from '../../util/errors.js';
import { quote } from '../../util/quote.js';
import type { PullState } from '../github/pull-request.js';
import { payloadAt, payloadText, requiredText, runContext } from './context.js';
import type { Inputs } from './inputs.js';

/** One check: its commits, or else the reason why there is nothing to compare. */
export type Occasion = { pull?: PullState } & ({ commits: EventCommits } | { idle: string });

/** `merge` is the test merge, if GitHub named one. */
export const pullCommits = (
  event: 'pull_request' | 'pull_request_target',
  { number, head, base }: PullState,
  merge?: string,
): EventCommits => ({ event, number, head: head.sha, base: base.sha, baseBranch: base.ref, merge });

function pullOccasion(event: 'pull_request' | 'pull_request_target'): Occasion {
  const pull: PullState = {
    head: {
      sha: requiredText('pull_request.head.sha'),
      ref: payloadText('pull_request.head.ref'),
      repo: { full_name: payloadText('pull_request.head.repo.full_name') },
    },
    base: { sha: requiredText('pull_request.base.sha'), ref: payloadText('pull_request.base.ref') },
    number: Number(payloadAt('pull_request.number') ?? payloadAt('number')),
    state: payloadText('pull_request.state'),
    title: payloadText('pull_request.title') ?? '',
    body: payloadText('pull_request.body'),
  };
  const merge = event === 'pull_request' ? runContext.sha : undefined;
  // One that was closed unmerged keeps its verdict: it may be reopened, and a pass would count for its commit.
  if (payloadAt('pull_request.merged') !== true) return { pull, commits: pullCommits(event, pull, merge) };
  if (payloadText('action') !== 'closed') return { idle: 'The pull request is merged, so there is nothing to check' };
  // The base branch now holds this very change, and must not seem to have taken its version.
  return { pull, commits: pullCommits(event, { ...pull, base: { sha: pull.base.sha } }, merge) };
}

function pushCommits(): EventCommits {
  const [before, after, ref] = [requiredText('before'), requiredText('after'), payloadText('ref')];
  // For an annotated tag `after` is the tag object, and only GITHUB_SHA is the commit.
  const setsTag = ref?.startsWith('refs/tags/') && /[^0]/.test(after);
  return {
    event: 'push',
    before,
    after: setsTag ? runContext.sha : after,
    ref,
    forced: payloadAt('forced') === true,
    defaultBranch: payloadText('repository.default_branch'),
  };
}

export const followsPullRequest = (): boolean =>
  runContext.event === 'workflow_run' && (payloadText('workflow_run.event') ?? '').startsWith('pull_request');

export function eventOccasion({ base, built }: Inputs): Occasion {
  const { event } = runContext;
  if (event === 'pull_request' || event === 'pull_request_target') return pullOccasion(event);
  if (event === 'merge_group')
    return {
      commits: { event, base: requiredText('merge_group.base_sha'), head: requiredText('merge_group.head_sha') },
    };
  if (event === 'push') return { commits: pushCommits() };
  const baseRef = built.baseFile ? runContext.sha : base;
  if (baseRef) return { commits: { event: 'other', baseRef, head: runContext.sha } };
  if (event === 'workflow_run') return { idle: 'The run was not for a pull request, so there is nothing to check' };
  throw new GuardError(
    `The ${quote(event)} event has no base to compare with. Run on \`pull_request\`, \`pull_request_target\`, ` +
      '`merge_group` or `push`, or set the input `base` or `base-file`',
  );
}
