import { Author } from '../comment/author.js';
import type { Api } from './api.js';
import { rateLimitWait, statusOf } from './retry.js';

export interface PullState {
  number: number;
  title: string;
  body?: string | null;
  state?: string;
  head: { sha: string; ref?: string; repo?: { full_name?: string } | null };
  base: { sha: string; ref?: string };
}

export const fetchPull = async ({ octokit, repo }: Api, number: number): Promise<PullState> =>
  (await octokit.rest.pulls.get({ ...repo, pull_number: number })).data;

export const titleAndBody = ({ title, body }: PullState): string => `${title}\n\n${body ?? ''}`;

/** What one side leaves out is no sign of a change. */
const differ = (a?: string, b?: string): boolean => a !== undefined && b !== undefined && a !== b;

/** The pull request that this run comments on. */
export class PullRequest extends Author {
  constructor(
    api: Api,
    /** As this run checked it. */
    readonly checked: PullState,
    /** The title and body, if the verdict rests on them. */
    private readonly title?: string,
  ) {
    super(api);
  }

  /** Throws if the pull request has moved on: a newer run has the last word, even when it finished first. */
  override async ensureCurrent(): Promise<void> {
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
}

export class Superseded extends Error {}
