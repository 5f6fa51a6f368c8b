// The one issue of the scheduled run, edited in place.

import { Author } from '../comment/author.js';
import { digest } from '../comment/identity.js';
import { gist, keepOne } from '../comment/keep-one.js';
import { markerWords, withMarker } from '../comment/marker.js';
import { type Api, ownLogin } from '../github/api.js';
import { statusOf } from '../github/retry.js';
import { runContext } from '../runner/context.js';
import type { AgendaPlace } from './agenda.js';
import { draftIssue, type IssueDraft, isIssueOf } from './draft.js';
import { newsText } from './markdown.js';

const TITLE = 'Agent cards: upstream changes and sunsets need attention';

interface Issue {
  number: number;
  state: string;
  body?: string | null;
  user: { login: string } | null;
}

/** Asked for by author, since a repository may have a great many. */
async function ownIssues(author: Author, scope: string): Promise<Issue[]> {
  const { octokit, repo } = author.api;
  author.login ??= await ownLogin(author.api);
  const { login } = author;
  // GraphQL may name an App without the suffix that REST gives it.
  for (const creator of login.endsWith('[bot]') ? [login] : [login, `${login}[bot]`]) {
    const all = await octokit
      .paginate(octokit.rest.issues.listForRepo, { ...repo, creator, state: 'all', per_page: 100 })
      .catch((error: unknown) => (statusOf(error) === 422 && !login.endsWith('[bot]') ? [] : Promise.reject(error)));
    const own = await author.ours(all.filter(({ body, pull_request }) => !pull_request && isIssueOf(scope, body)));
    if (own.length > 0) return own.sort((a, b) => a.number - b.number);
  }
  return [];
}

/** An edit notifies nobody. */
async function announce(author: Author, { number }: Issue, { news }: IssueDraft): Promise<void> {
  const { octokit, repo } = author.api;
  const key = digest(runContext.runId, news);
  const issue = { ...repo, issue_number: number };
  await author.add(
    () => octokit.rest.issues.createComment({ ...issue, body: withMarker(newsText(news), [key]) }),
    async () => {
      const comments = await octokit.paginate(octokit.rest.issues.listComments, { ...issue, per_page: 100 });
      return comments.some(({ body }) => markerWords(body)[0] === key);
    },
  );
}

/** Resolves to the issue's number, if there is one. `scope` tells it from those of runs that look at other cards. */
export async function keepIssue(api: Api, scope: string, agenda: AgendaPlace[]): Promise<number | undefined> {
  const { octokit, repo } = api;
  const author = new Author(api);
  const draftFor = (issue?: Issue): IssueDraft => draftIssue(scope, agenda, issue?.body ?? '');
  let number: number | undefined;

  async function find(): Promise<Issue[]> {
    const issues = await ownIssues(author, scope);
    number = issues[0]?.number ?? number;
    return issues;
  }

  function isCurrent(issue: Issue): boolean {
    const { body, count, sameItems } = draftFor(issue);
    return issue.state === 'closed' ? sameItems : count > 0 && gist(issue.body) === gist(body);
  }

  async function update(issue: Issue): Promise<boolean> {
    const draft = draftFor(issue);
    const isNews = draft.news.length > 0;
    // First, since the edit records the items as told.
    if (isNews) await announce(author, issue, draft);
    const reopened = isNews && issue.state === 'closed' && ({ state: 'open' } as const);
    const closed =
      draft.count === 0 && issue.state === 'open' && ({ state: 'closed', state_reason: 'completed' } as const);
    const edit = { ...repo, issue_number: issue.number, body: draft.body, ...(reopened || closed) };
    return author.alter(() => octokit.rest.issues.update(edit));
  }

  async function create(): Promise<{ data: Issue }> {
    const created = await octokit.rest.issues.create({ ...repo, title: TITLE, body: draftFor().body });
    number = created.data.number;
    return created;
  }

  const retire = (double: Issue): Promise<unknown> =>
    octokit.rest.issues.update({
      ...repo,
      issue_number: double.number,
      body: `Duplicate of #${number}`,
      state: 'closed',
      state_reason: 'not_planned',
    });

  await keepOne(author, { find, isCurrent, update, retire, create: draftFor().count > 0 ? create : undefined });
  return number;
}
