import { type Api, ownLogin } from './api.js';
import { rateLimitWait, statusOf } from './retry.js';

export interface PullState {
  number: number;
  title: string;
  body?: string | null;
  head: { sha: string };
  base: { sha: string; ref?: string };
}

export const fetchPull = async ({ octokit, repo }: Api, number: number): Promise<PullState> =>
  (await octokit.rest.pulls.get({ ...repo, pull_number: number })).data;

export const titleAndBody = ({ title, body }: PullState): string => `${title}\n\n${body ?? ''}`;

/** What one side leaves out is no sign of a change. */
const differ = (a?: string, b?: string): boolean => a !== undefined && b !== undefined && a !== b;

interface Authored {
  user: { login: string } | null;
}

/** The pull request that this run comments on. */
export class PullRequest {
  /** Who we are, once a comment of ours or the API has told us. */
  login?: string;

  constructor(
    readonly api: Api,
    /** As this run checked it. */
    readonly checked: PullState,
    /** The title and body, if the verdict rests on them. */
    private readonly title?: string,
  ) {}

  async ours<Comment extends Authored>(comments: Comment[]): Promise<Comment[]> {
    if (comments.length === 0) return [];
    this.login ??= await ownLogin(this.api);
    // GraphQL may name an App without the suffix that REST gives it.
    return comments.filter(({ user }) => user?.login === this.login || user?.login === `${this.login}[bot]`);
  }

  /** Throws if the pull request has moved on: a newer run has the last word, even when it finished first. */
  async ensureCurrent(): Promise<void> {
    const now = await fetchPull(this.api, this.checked.number).catch((error) => {
      // A token for comments alone may not read pull requests.
      if ((statusOf(error) ?? 500) >= 500 || rateLimitWait(error) !== undefined) throw error;
    });
    if (!now) return;
    const retitled = this.title !== undefined && this.title.trim() !== titleAndBody({ ...this.checked, ...now }).trim();
    const { head, base } = this.checked;
    if (retitled || differ(now.head?.sha, head.sha) || differ(now.base?.ref, base.ref))
      throw new Superseded('the pull request has changed since this run began, and a newer run reports on it');
  }

  /** Edits or deletes a comment. False if it is gone. */
  async alter(write: () => Promise<unknown>): Promise<boolean> {
    try {
      await this.api.retry(async (isRepeat) => {
        if (isRepeat) await this.ensureCurrent();
        await write();
      });
      return true;
    } catch (error) {
      if (statusOf(error) === 404) return false;
      throw error;
    }
  }

  /** Adds a comment. A request that failed may have taken effect, so a repeat looks for it first. */
  async add(write: () => Promise<{ data: Authored }>, exists: () => Promise<boolean>): Promise<void> {
    await this.api.retry(async (isRepeat) => {
      if (isRepeat) {
        await this.ensureCurrent();
        if (await exists()) return;
      }
      this.login = (await write()).data.user?.login ?? this.login;
    });
  }
}

export class Superseded extends Error {}
