// All that a check of a change asks of GitHub's API. It loads late, since a push or a merge group seldom needs it.
import type { Checked, EventCommits } from '../../features/check/types.js';
import type { Reporter } from '../comment/markdown.js';
import { keepComment, type Sticky } from '../comment/sticky.js';
import { keepReviewComments } from '../review/comments.js';
import { annotate } from '../runner/annotations.js';
import type { Occasion } from '../runner/event.js';
import type { Inputs } from '../runner/inputs.js';
import { log } from '../runner/log.js';
import { type Api, connect, explainFailure, NO_TOKEN } from './api.js';
import { PullRequest, type PullState, Superseded } from './pull-request.js';
import { currentTitle, mergedTitles } from './title.js';
import { followedPulls } from './workflow-run.js';

export class GitHubClient {
  private readonly api?: Api;
  /** The title and body that a pull request's verdict rests on, if it does. */
  private readonly titles = new Map<PullState, string>();

  constructor(private readonly inputs: Inputs) {
    this.api = inputs.token ? connect(inputs.token) : undefined;
  }

  followedPulls(): Promise<Occasion[]> {
    return followedPulls(this.api, this.inputs);
  }

  async title(
    commits: EventCommits,
    pull: PullState | undefined,
    readMessages: () => Promise<string | undefined>,
  ): Promise<string | undefined> {
    if (!pull) return mergedTitles(this.api, commits, readMessages);
    const title = this.titles.get(pull) ?? (await currentTitle(this.api, pull));
    this.titles.set(pull, title);
    return title;
  }

  /** Whatever goes wrong here, the verdict stands. */
  async comment(state: PullState, { identity }: Reporter, sticky: Sticky, checked?: Checked): Promise<void> {
    const { inputs, api } = this;
    let missing = inputs.comment ? 'The comment was not written' : 'Review comments were not written';
    try {
      if (!api) throw new Error(NO_TOKEN);
      const pull = new PullRequest(api, state, this.titles.get(state));
      if (inputs.comment) await keepComment(pull, identity, sticky);
      missing = 'Review comments were not written';
      if (inputs.reviewComments && checked) await keepReviewComments(pull, identity.key, checked);
    } catch (error) {
      const message = `${missing}: ${explainFailure(error)}. The verdict stands, and the job summary has the report.`;
      if (error instanceof Superseded || sticky.onlyUpdate) log(message);
      else annotate({ level: 'notice', message });
    }
  }
}
