import { context, getOctokit } from '@actions/github';
import { messageOf } from '../../util/errors.js';
import { quote } from '../../util/quote.js';
import { createRetry, type Retry, rateLimitWait, statusOf } from './retry.js';

/** GitHub itself ends a request after ten seconds. */
const TIMEOUT_MS = 11_000;

export const NO_TOKEN = 'the input `github-token` is empty';

export interface Api {
  /** Its reads retry by themselves. Writes go through `retry`, with a look first at whether they are still needed. */
  octokit: ReturnType<typeof getOctokit>;
  repo: { owner: string; repo: string };
  retry: Retry;
}

const serverFault = (message: string): Error => Object.assign(new Error(message), { status: 500 });

export function connect(token: string): Api {
  const quiet = (): void => {};
  const octokit = getOctokit(token, {
    userAgent: 'agent-card-guard',
    log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
  });
  const retry = createRetry();
  octokit.hook.wrap('request', (request, options) => {
    const attempt = async (): Promise<Awaited<ReturnType<typeof request>>> => {
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      options.request = { ...options.request, signal };
      try {
        const response = await request(options);
        // Octokit hands over a broken-off body as text, and would page through that as an empty list.
        if (response.status !== 204 && typeof response.data !== 'object') throw serverFault('the reply was not JSON');
        return response;
      } catch (error) {
        throw signal.aborted ? serverFault(`no reply in ${TIMEOUT_MS / 1000} seconds`) : error;
      }
    };
    return options.method === 'GET' || 'query' in options ? retry(attempt) : attempt();
  });
  return { octokit, repo: context.repo, retry };
}

/** The login that the token comments under. `GET /user` is closed to the workflow's token and to an App's. */
export async function ownLogin({ octokit }: Api): Promise<string> {
  const viewer = async (): Promise<string> =>
    (await octokit.graphql<{ viewer: { login: string } }>('query { viewer { login } }')).viewer.login;
  const user = async (): Promise<string> => (await octokit.rest.users.getAuthenticated()).data.login;
  return viewer()
    .catch(user)
    .catch(() => 'github-actions[bot]');
}

/** Why a request failed, as a clause. */
export function explainFailure(error: unknown): string {
  const status = statusOf(error);
  if (status === undefined) return messageOf(error);
  if (rateLimitWait(error) !== undefined) return `GitHub's rate limit was reached (${status})`;
  const said = quote(messageOf(error).replace(/ - https?:\S+$/, ''));
  if (status === 403)
    return `GitHub answered 403, ${said}. The token needs \`pull-requests: write\`, and is read-only on a pull request from a fork, which a second workflow on \`workflow_run\` can comment on`;
  return (error as { response?: unknown }).response
    ? `GitHub answered ${status}, ${said}`
    : `GitHub's API failed: ${said}`;
}
