import { describe, it } from 'vitest';
import { basicCredentials, TOKEN } from '../support/git-server.js';
import { broken, CARD } from '../support/github-cards.js';
import { billingProject, changeTo, expectBlock, expectPass, expectUnchecked, verdictOf } from './setup.js';

const POST_COMMENT = 'POST /issues/1/comments';
const LIST_COMMENTS = 'GET /issues/1/comments';

function once(route, fault) {
  let spent = false;
  return (request) => {
    if (spent || !`${request.method} ${request.path}`.startsWith(route)) return undefined;
    spent = true;
    return typeof fault === 'function' ? fault() : fault;
  };
}

const notices = ({ commands }) => commands.filter(({ message }) => message.includes('not written'));

describe.concurrent('a passing fault', () => {
  it.for([
    ['a hung connection', POST_COMMENT, 'hang'],
    ['403 with retry-after', POST_COMMENT, { status: 403, headers: { 'retry-after': '1' } }],
    ['429 with retry-after', LIST_COMMENTS, { status: 429, headers: { 'retry-after': '1' } }],
    ['a 502', POST_COMMENT, 502],
    ['a comment that was posted although the request failed', POST_COMMENT, { status: 502, takesEffect: true }],
    ['the same for a review comment', 'POST /pulls/1/comments', { status: 504, takesEffect: true }],
    ['a reset connection', 'GET /pulls/1/files', 'reset'],
  ])('is got over with no comment doubled: %s', async ([, route, fault], { expect }) => {
    const { pull, github } = await changeTo(broken());
    github.fault = once(route, fault);
    const result = expectBlock(await pull.check());
    expect(notices(result)).toEqual([]);
    expect([pull.comments.length, pull.reviewComments.length]).toEqual([1, 2]);
    expect(result.writes.filter(({ method }) => method !== 'POST')).toEqual([]);
  });

  it('does not take a broken-off list for an empty one', async ({ expect }) => {
    const { pull, github } = await changeTo(broken());
    await pull.check();
    github.fault = once(LIST_COMMENTS, 'cut');
    expect((await pull.check()).writes).toEqual([]);
  });

  it('posts anew when the comment is deleted meanwhile', async ({ expect }) => {
    const { pull, github } = await changeTo(broken());
    await pull.check();
    pull.push({ [CARD]: broken({ version: '2.0.0' }) });
    github.fault = once('PATCH /issues/comments', () => void pull.comments.pop());
    expectPass(await pull.check());
    expect(pull.comments.map(verdictOf)).toEqual([expect.stringContaining('✅')]);
  });

  it('gives way to a push that came while it waited', async ({ expect }) => {
    const { pull, github } = await changeTo(broken());
    github.fault = once(POST_COMMENT, () => pull.push({ [CARD]: broken({ version: '2.0.0' }) }) ?? 503);
    expectBlock(await pull.check());
    expect(pull.comments).toEqual([]);
  });
});

describe.concurrent('a lasting fault', () => {
  const inAnHour = String(Math.floor(Date.now() / 1000) + 3600);

  it.for([
    [503, 4, /503/],
    [{ status: 429, headers: { 'retry-after': '0' } }, 4, /rate limit/],
    [{ status: 403, headers: { 'retry-after': '3600' } }, 1, /rate limit/],
    [{ status: 403, headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': inAnHour } }, 1, /rate limit/],
    [{ status: 401, message: 'Bad credentials' }, 1, /Bad credentials/],
  ])('costs a bounded number of requests and not the verdict: %j', async ([fault, requests, reason], { expect }) => {
    const { pull, github } = await changeTo(broken({ version: '2.0.0' }));
    github.fault = () => fault;
    const result = expectPass(await pull.check());
    expect(result.requests).toHaveLength(requests);
    expect(notices(result)).toMatchObject([{ name: 'notice', message: expect.stringMatching(reason) }]);
  });

  it('fails when git cannot be reached, and keeps the token out of all that it writes', async ({ expect }) => {
    const { pull, git } = await changeTo(broken());
    git.fault = () => 403;
    const { log, summary, requests } = expectUnchecked(await pull.check(), /403/);
    const written = JSON.stringify([log, summary, [...requests, ...git.requests].map(({ url, sent }) => [url, sent])]);
    for (const form of [TOKEN, basicCredentials(TOKEN)]) expect(written).not.toContain(form);
  });
});

it('works on Enterprise Server', async ({ expect }) => {
  const pull = (await billingProject({}, { enterprise: true })).open({ [CARD]: broken() });
  await pull.check();
  const { requests } = expectBlock(await pull.check());
  expect(pull.comments).toHaveLength(1);
  expect(requests.map(({ url }) => url)).toContain('/api/graphql');
  expect(requests.filter(({ status }) => status !== 200)).toEqual([]);
});
