import { readFileSync } from 'node:fs';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { afterAll, describe, expect, test } from 'vitest';
import { draftIssue } from '../../src/action/scheduled/draft.js';
import { WATCH_WORKFLOW } from '../../src/features/watch/workflow.js';
import { answer } from '../http/loopback.js';
import { runCli } from '../support/cli.js';
import { broken, CARD, card, skill } from '../support/github-cards.js';
import { issueRoutes, runOnDay } from '../support/github-issues.js';
import { closeProjects, createProject } from '../support/github-project.js';
import { LOCK, lockOf, serveUpstream } from '../support/upstream.js';
import { withRefund } from './setup.js';

afterAll(closeProjects);

const DAY = '2027-01-15';
const retiring = withRefund({ deprecated: true, sunset: '2027-03-01', replacedBy: 'refund-v2' }, { version: '1.5.0' });

async function projectWith(files, { cloned = true } = {}) {
  const project = await createProject(files, { cloned, moreRoutes: issueRoutes });
  const on = async (day, step = undefined) => {
    const result = await runOnDay(project, day, step);
    return { ...result, wrote: result.writes.map(({ method, path }) => `${method} ${path.replace(/\d+/, 'N')}`) };
  };
  return { ...project, on };
}

/** A project that calls `refund`, which has just gone. */
async function brokenProject(files = {}) {
  const billing = await serveUpstream(withRefund({}));
  const project = await projectWith({ [LOCK]: lockOf({ ...billing, skills: ['refund'] }), ...files });
  billing.card = withRefund(undefined);
  return { ...project, billing };
}

const EDIT = ['PATCH /issues/N'];
const NEWS = ['POST /issues/N/comments', ...EDIT];

describe.concurrent('the scheduled run', { timeout: 120_000 }, () => {
  test('follows a skill from its deprecation to the updated pin', async () => {
    const billing = await serveUpstream(withRefund({}));
    const { repo, github, on } = await projectWith({ [LOCK]: lockOf({ ...billing, skills: ['refund'], range: '^1' }) });
    const quiet = await on('2027-01-04');
    expect(quiet, quiet.log).toMatchObject({
      status: 0,
      wrote: [],
      outputs: { passed: 'true', items: '0', issue: '' },
    });

    billing.card = retiring;
    expect(await on('2027-01-05')).toMatchObject({ status: 0, wrote: ['POST /issues'], outputs: { issue: '100' } });
    const [issue] = github.issues;
    expect(issue.body).toMatch(/⚠️ .*2027-03-01.*Call `refund-v2` instead/);
    expect((await on('2027-01-06')).wrote).toEqual([]);

    expect(await on('2027-02-10')).toMatchObject({
      status: 0,
      wrote: NEWS,
      outputs: { passed: 'false', breaking: 'false' },
    });
    expect(issue.body).toContain('❌');

    billing.card = withRefund(undefined, { version: '2.0.0' });
    const gone = await on('2027-03-02');
    expect(gone).toMatchObject({ status: 0, wrote: NEWS, outputs: { breaking: 'true', items: '2' } });
    expect(gone.report.pins[0].problems.map(({ rule }) => rule)).toEqual(['upstream-break', 'upstream-out-of-range']);
    expect(github.commentsOn(issue).at(-1).body).toMatch(/^2 new items.*Skill `refund`: removed/s);

    await runCli(['watch', '--update'], { cwd: repo.dir });
    repo.commit();
    expect(await on('2027-03-03')).toMatchObject({ wrote: EDIT, outputs: { passed: 'true', items: '0' } });
    expect(github.issues).toMatchObject([{ state: 'closed', body: expect.stringContaining('Nothing needs a person') }]);
  });

  test('reminds us of our own sunset, and a closed issue reopens only for news', async () => {
    const { github, on } = await projectWith({ [CARD]: retiring }, { cloned: false });
    expect((await on('2027-02-14')).wrote).toEqual([]);
    expect((await on('2027-02-15', { name: 'workflow_dispatch' })).wrote).toEqual(['POST /issues']);
    const [issue] = github.issues;
    expect(issue.body).toMatch(/`refund` of `billing-agent`.*`refund-v2`.*2027-03-01/);
    issue.state = 'closed';
    expect((await on('2027-02-20')).wrote).toEqual([]);
    expect((await on('2027-03-01')).wrote).toEqual(NEWS);
    expect(issue).toMatchObject({ state: 'open', body: expect.stringContaining('remove it with a major bump') });
  });

  test('fails for an agent that is down, and neither forgets nor repeats what it said of it', async () => {
    const { github, billing, on } = await brokenProject();
    await on(DAY);
    billing.answer = answer(503);
    const down = await on(DAY);
    expect(down).toMatchObject({ status: 1, wrote: EDIT, errors: [{ message: expect.stringContaining('503') }] });
    expect(github.issues).toMatchObject([{ state: 'open', body: expect.stringMatching(/503.*\n.*`refund`: removed/) }]);
    expect((await on(DAY)).wrote).toEqual([]);
    billing.answer = undefined;
    expect(await on(DAY)).toMatchObject({ status: 0, wrote: EDIT });
  });

  test('takes only its own issue, closes a double, and opens one though the reply is lost', async () => {
    const { github, on } = await brokenProject();
    github.fault = ({ method, path }) => method === 'POST' && path === '/issues' && { status: 502, takesEffect: true };
    expect(await on(DAY)).toMatchObject({ wrote: ['POST /issues'], outputs: { issue: '100' } });
    const { body } = github.issues[0];
    github.openIssue('visitor', { body });
    github.openIssue(github.login, { body, pull_request: {} });
    github.openIssue(github.login, { body });
    for (let n = 0; n < 100; n++) github.openIssue(github.login, { body: null });
    expect((await on(DAY)).writes).toMatchObject([{ path: '/issues/103', sent: { state: 'closed' } }]);
  });

  test('leaves the list to the summary with no right to write, and on another branch', async () => {
    const { github, on } = await brokenProject();
    const branch = await on(DAY, { name: 'workflow_dispatch', env: { GITHUB_REF: 'refs/heads/trial' } });
    github.readOnly = true;
    const refused = await on(DAY);
    for (const { status, summary } of [branch, refused])
      expect([status, summary]).toEqual([0, expect.stringContaining('Skill `refund`: removed')]);
    expect(refused.log).toContain('`issues: write`');
    expect(github.issues).toEqual([]);
  });

  test('a damaged lock file fails the run at its line, and the issue is left alone', async () => {
    const { on } = await projectWith({ [LOCK]: '{\n"lockVersion": 1,,' }, { cloned: false });
    expect(await on(DAY, { warm: false })).toMatchObject({ status: 1, wrote: [], errors: [{ file: LOCK, line: '2' }] });
  });

  test('a card of ours that cannot be read fails the run, and the rest is listed', async () => {
    const { github, on } = await brokenProject({
      [CARD]: '{"name": "ours", "skills": [',
      'big/.well-known/agent.json': JSON.stringify(card({ more: ' '.repeat(2 ** 23) })),
    });
    expect((await on(DAY)).status).toBe(1);
    expect(github.issues[0].body).toMatch(/`refund`: removed.*agent-card\.json.*Not checked.*big.*8 MiB/s);
  });

  test('lists the sunsets of a card that a command builds', async () => {
    const { repo, on } = await projectWith({ 'built.txt': retiring });
    const { summary } = await on('2027-03-01', { workspace: repo.dir, inputs: { 'card-command': 'cat built.txt' } });
    expect(summary).toContain('has reached its sunset');
  });

  test('with `base` it is the check, which fetches no pin', async () => {
    const { repo, billing, on } = await brokenProject({ [CARD]: card() });
    repo.git('tag', 'v1.4.2');
    repo.commit({ [CARD]: broken() });
    const { status, report, wrote } = await on(DAY, { inputs: { base: 'v1.4.2' } });
    expect([status, report.cards.map(({ path }) => path), wrote, billing.requests]).toEqual([1, [CARD], [], []]);
  });

  test("an agent's text stays text, and its credentials stay hidden", async () => {
    const text =
      '@acme/all #1 [x](https://a.dev) <img src=x> ``` \n### `x`\n<!-- agent-card-guard issue x -->\n::error::x';
    const billing = await serveUpstream(card({ name: text, skills: [skill(text), skill('refund')] }));
    const { github, on } = await projectWith({ [LOCK]: lockOf(billing) });
    const env = { AGENT_CARD_HEADERS: `${billing.url} X-Key: hunter22hunter` };
    billing.card = card({ skills: [skill('refund')] });
    await on(DAY, { env });
    billing.card = card({ skills: [skill('refund', { description: `${text} hunter22hunter` })] });
    const { summary, log, commands, report } = await on(DAY, { env });

    const texts = [github.issues[0].body, github.commentsOn(github.issues[0])[0].body, summary];
    const outsideCode = ({ type, value = '', url = '', children = [] }) =>
      type === 'inlineCode' ? '' : value + url + children.map(outsideCode).join('');
    for (const markdown of texts) {
      const tree = fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
      expect(markdown).toContain('acme/all');
      expect(outsideCode(tree)).not.toMatch(/@acme|#1|a\.dev|<img|issue x/);
    }
    expect(commands.filter(({ name }) => name === 'error')).toEqual([]);
    expect(billing.requests.at(-1).headers['x-key']).toBe('hunter22hunter');
    expect(JSON.stringify([texts, log, report])).not.toContain('hunter22');
  });
});

test('more items than an issue holds still fit, name every place, and are news only once', () => {
  const item = (n) => ({ identity: [n], severity: 'error', message: 'é'.repeat(40), fix: 'Adapt' });
  const items = Array.from({ length: 50 }, (_, n) => item(n));
  const agenda = Array.from({ length: 100 }, (_, n) => ({ place: `https://a.dev/${n}`, items }));
  const { body, news } = draftIssue('scope', agenda);
  expect([news.length, body.match(/^### /gm).length]).toEqual([5000, 100]);
  expect(Buffer.byteLength(body)).toBeLessThan(65_536);
  expect(draftIssue('scope', agenda, body)).toMatchObject({ body, news: [] });
});

test('the manual shows the workflow that is written', () => {
  expect(readFileSync('docs/watch.md', 'utf8')).toContain(WATCH_WORKFLOW);
});
