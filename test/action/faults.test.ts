import { describe, it } from 'vitest';
import { basicCredentials, TOKEN } from '../support/git-server.js';
import { broken, CARD, card } from '../support/github-cards.js';
import { billingProject, changeTo, cloned, expectBlock, expectPass, expectUnchecked, verdictOf } from './setup.js';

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

const hurried = { clock: { pauses: true } };
const pauses = ({ log }) => Array.from(log.matchAll(/^Paused for (\d+)$/gm), ([, ms]) => Number(ms));

const TOO_SOON = { status: 422, errors: [{ resource: 'PullRequestReview', code: 'abuse', field: 'base' }] };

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
    const { pull, github } = await cloned.changeTo(broken());
    github.fault = once(route, fault);
    const result = expectBlock(await pull.check({ clock: { pauses: true, patience: fault === 'hang' ? 0.25 : 1 } }));
    expect(pauses(result)).toEqual([fault.headers ? 1000 : 500]);
    expect(notices(result)).toEqual([]);
    expect([pull.comments.length, pull.reviewComments.length]).toEqual([1, 2]);
    expect(result.writes.filter(({ method }) => method !== 'POST')).toEqual([]);
  });

  it('keeps a suggestion that came too soon, and says so when that lasts', async ({ expect }) => {
    const { pull, github } = await cloned.changeTo(card({ url: 'https://pay.acme.dev/a2a' }));
    github.fault = ({ method, path }) => method === 'POST' && path === '/pulls/1/comments' && TOO_SOON;
    const throttled = expectBlock(await pull.check(hurried));
    expect(pauses(throttled)).toEqual([2000, 8000, 32_000]);
    expect(notices(throttled)).toMatchObject([{ message: expect.stringContaining('rate limit') }]);
    expect(throttled.writes.filter(({ sent }) => sent.subject_type === 'file')).toEqual([]);
    github.fault = once('POST /pulls/1/comments', TOO_SOON);
    expect(notices(await pull.check(hurried))).toEqual([]);
    expect(pull.reviewComments[0].body).toContain('```suggestion');
  });

  it('does not take a broken-off list for an empty one', async ({ expect }) => {
    const { pull, github } = await cloned.changeTo(broken());
    await pull.check(hurried);
    github.fault = once(LIST_COMMENTS, 'cut');
    expect((await pull.check(hurried)).writes).toEqual([]);
  });

  it('posts anew when the comment is deleted meanwhile', async ({ expect }) => {
    const { pull, github } = await cloned.changeTo(broken());
    await pull.check(hurried);
    pull.push({ [CARD]: broken({ version: '2.0.0' }) });
    github.fault = once('PATCH /issues/comments', () => void pull.comments.pop());
    expectPass(await pull.check(hurried));
    expect(pull.comments.map(verdictOf)).toEqual([expect.stringContaining('✅')]);
  });

  it('gives way to a push that came while it waited', async ({ expect }) => {
    const { pull, github } = await cloned.changeTo(broken());
    github.fault = once(POST_COMMENT, () => pull.push({ [CARD]: broken({ version: '2.0.0' }) }) ?? 503);
    expectBlock(await pull.check(hurried));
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
    const { pull, github } = await cloned.changeTo(broken({ version: '2.0.0' }));
    github.fault = () => fault;
    const result = expectPass(await pull.check(hurried));
    expect(result.requests).toHaveLength(requests);
    expect(notices(result)).toMatchObject([{ name: 'notice', message: expect.stringMatching(reason) }]);
  });

  it('logs a review comment that GitHub takes nowhere', async ({ expect }) => {
    const { pull, github } = await cloned.changeTo(broken());
    github.fault = ({ method, path }) => method === 'POST' && path === '/pulls/1/comments' && 422;
    expect(expectBlock(await pull.check()).log).toContain(`A review comment on \`${CARD}\` was not written`);
  });

  it('fails when git cannot be reached, and keeps the token out of all that it writes', async ({ expect }) => {
    const { pull, git } = await changeTo(broken());
    git.fault = () => 403;
    const { log, summary, requests } = expectUnchecked(await pull.check(), /403/);
    const written = JSON.stringify([log, summary, [...requests, ...git.requests].map(({ url, sent }) => [url, sent])]);
    for (const form of [TOKEN, basicCredentials(TOKEN)]) expect(written).not.toContain(form);
  });
});

it.concurrent('works on Enterprise Server', async ({ expect }) => {
  const pull = (await billingProject({}, { enterprise: true })).open({ [CARD]: broken() });
  await pull.check();
  const { requests } = expectBlock(await pull.check());
  expect(pull.comments).toHaveLength(1);
  expect(requests.map(({ url }) => url)).toContain('/api/graphql');
  expect(requests.filter(({ status }) => status !== 200)).toEqual([]);
});
