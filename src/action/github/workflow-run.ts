// A fork's pull request cannot write comments, but the run that follows it can. That run takes only the commit's id
// and repository from the first, and judges the commit anew as data.
import { short } from '../../io/git/commits.js';
import { GuardError } from '../../util/errors.js';
import { quote } from '../../util/quote.js';
import { payloadText, requiredText } from '../runner/context.js';
import { type Occasion, pullCommits } from '../runner/event.js';
import type { Inputs } from '../runner/inputs.js';
import { type Api, explainFailure, NO_TOKEN } from './api.js';
import type { PullState } from './pull-request.js';

type ListedPull = PullState & { merge_commit_sha?: string | null };

function refuseBuilt({ command, headFile, baseFile }: Inputs['built']): void {
  const danger = command
    ? "`card-command` is refused on `workflow_run`, where it would run a fork's code beside this repository's secrets"
    : `\`${headFile ? 'head-file' : 'base-file'}\` is refused on \`workflow_run\`, where a fork's run could have written the file`;
  if (command || headFile || baseFile) throw new GuardError(`${danger}. Check a built card on \`pull_request\``);
}

/** The payload's own `pull_requests` is empty for a fork, and can name those of other repositories. */
async function openPullsAt({ octokit, repo }: Api, sha: string, from: string): Promise<ListedPull[]> {
  // The push that began the run made its pull requests the newest, so they are nearly always on the first page.
  const request = { ...repo, state: 'open', sort: 'updated', direction: 'desc', per_page: 100 } as const;
  for await (const { data } of octokit.paginate.iterator(octokit.rest.pulls.list, request)) {
    const found = data.filter(({ head }) => head.sha === sha && head.repo?.full_name === from);
    if (found.length > 0) return found;
  }
  return [];
}

/** One branch may have a pull request to each of several bases. */
export async function followedPulls(api: Api | undefined, { built }: Inputs): Promise<Occasion[]> {
  refuseBuilt(built);
  const [sha, from] = [requiredText('workflow_run.head_sha'), payloadText('workflow_run.head_repository.full_name')];
  const unfound = (why: string): GuardError =>
    new GuardError(`The pull request of ${quote(short(sha))} could not be looked up: ${why}`);
  if (!api) throw unfound(NO_TOKEN);
  // A fork that has been deleted has no name, and no open pull request.
  const pulls = from
    ? await openPullsAt(api, sha, from).catch((error: unknown) => Promise.reject(unfound(explainFailure(error))))
    : [];
  if (pulls.length === 0)
    return [{ idle: `No open pull request is at ${quote(short(sha))}: it was closed, or has a newer commit` }];
  return pulls.map((pull) => ({
    pull,
    commits: pullCommits('pull_request_target', pull, pull.merge_commit_sha ?? undefined),
  }));
}
