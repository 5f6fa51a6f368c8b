// What declares a change's level under `release` versioning.
import { context } from '@actions/github';
import type { EventCommits } from '../../features/check/types.js';
import { payloadText } from '../runner/context.js';
import { log } from '../runner/log.js';
import { type Api, explainFailure } from './api.js';
import { fetchPull, type PullState, titleAndBody } from './pull-request.js';

const MOST_PULLS = 20;

/** A re-run keeps the first run's payload, so a title that was mended since is only in the API. */
export async function currentTitle(api: Api | undefined, pull: PullState): Promise<string> {
  try {
    return titleAndBody({ ...pull, ...(api && (await fetchPull(api, pull.number))) });
  } catch (error) {
    log(`The title is the event's own, because ${explainFailure(error)}.`);
    return titleAndBody(pull);
  }
}

/** GitHub ends the subject of a squash with `(#12)`, and starts that of a merge with `Merge pull request #12`. */
function pullNumber(message: string): string[] {
  const [, merged, squashed] = /^Merge pull request #(\d+)|^.*\(#(\d+)\)(?:\r?\n|$)/.exec(message) ?? [];
  return [merged ?? squashed ?? []].flat();
}

/**
 * The titles and bodies of the pull requests that a merge group or a push brings, and its commit messages.
 * When no pull request is found, `readMessages` adds those that git has.
 */
export async function mergedTitles(
  api: Api | undefined,
  commits: EventCommits,
  readMessages: () => Promise<string | undefined>,
): Promise<string | undefined> {
  if (!api) return undefined;
  const { octokit, repo } = api;
  const head = commits.event === 'push' ? commits.after : commits.head;
  const failures = new Set<string>();
  const orNone = <T>(error: unknown): T[] => {
    failures.add(explainFailure(error));
    return [];
  };
  const sent: { message: string }[] =
    context.payload.commits ?? [context.payload.merge_group?.head_commit ?? []].flat();
  const compared =
    commits.event === 'merge_group'
      ? await octokit.rest.repos
          .compareCommitsWithBasehead({ ...repo, basehead: `${commits.base}...${head}` })
          .then(({ data }) => data.commits.map(({ commit }) => commit.message), orNone<string>)
      : [];
  const messages = [...sent.map(({ message }) => message), ...compared].filter(Boolean);
  const queued = /gh-readonly-queue\/.*\/pr-(\d+)-[^/]+$/
    .exec(payloadText('merge_group.head_ref') ?? context.ref ?? '')
    ?.slice(1);
  const pulls: PullState[] = queued
    ? []
    : await octokit.rest.repos
        .listPullRequestsAssociatedWithCommit({ ...repo, commit_sha: head })
        .then(({ data }) => data, orNone<PullState>);
  const numbers = new Set([...(queued ?? []), ...messages.flatMap(pullNumber)].map(Number));
  for (const { number } of pulls) numbers.delete(number);
  for (const number of [...numbers].slice(0, MOST_PULLS))
    pulls.push(...(await fetchPull(api, number).then((pull) => [pull], orNone<PullState>)));
  for (const why of failures) log(`Some titles could not be looked up, because ${why}.`);
  const found = pulls.length > 0 ? pulls.map(titleAndBody) : [await readMessages()];
  return [...found, ...messages].join('\n\n');
}
