import { describe, expect, test } from 'vitest';
import { readCredentials } from '../../src/features/watch/credentials.js';
import { watchPins } from '../../src/features/watch/watch.js';
import { answer, dripping, endless, redirect, silent } from '../http/loopback.js';
import { TODAY } from '../support/cli.js';
import { CONFIG, card, skill } from '../support/github-cards.js';
import { LOCK, lockOf, serveUpstream } from '../support/upstream.js';
import { caller, withRefund } from './setup.js';

const watch = async (pins, { variable = '', ...options } = {}) =>
  (await watchPins(lockOf(...pins).pins, { today: TODAY, headersFor: readCredentials(variable), ...options })).report;

const nested = (depth, inner) => (depth === 0 ? inner : [nested(depth - 1, inner)]);

describe.concurrent('watch', () => {
  test('exits 1 on harm, and --update prints the same and takes the card', async () => {
    const billing = await serveUpstream(withRefund({}));
    const repo = caller({ [LOCK]: lockOf({ ...billing, skills: ['refund'], range: '^1.2' }) });
    const before = repo.lockText();
    billing.card = withRefund(undefined, { version: '2.0.0' });
    const plain = await repo.watch();
    expect([plain.status, repo.lockText()]).toEqual([1, before]);
    expect(plain.stdout).toMatch(/`1.4.2` to `2.0.0`\n {2}error +Skill `refund`: removed.*\n.*watch --update/);

    expect(await repo.watch(['--update'])).toMatchObject({ status: 1, stdout: plain.stdout });
    expect(repo.pins()).toEqual([{ url: billing.url, skills: ['refund'], range: '^1.2', card: billing.card }]);
    const after = await repo.watch(['--format', 'json']);
    expect([after.status, after.json.passed, after.json.pins[0].status]).toEqual([0, true, 'unchanged']);
  });

  test("takes `noticeDays` from the repository's config", async () => {
    const billing = await serveUpstream(
      withRefund({ deprecated: true, sunset: '2027-03-01', replacedBy: 'refund-v2' }),
    );
    const repo = caller({ [LOCK]: lockOf(billing), [CONFIG]: { deprecation: { noticeDays: 90 } } });
    const { status, stdout } = await repo.watch(['--format', 'markdown']);
    expect([status, stdout]).toEqual([1, expect.stringMatching(/^- ❌ .*2027-03-01.*Call `refund-v2` instead/m)]);
  });

  test('with no lock file it cannot check', async () => {
    const { status, stderr } = await caller().watch();
    expect([status, stderr]).toEqual([2, expect.stringContaining('agent-card-guard pin URL')]);
  });

  test('an agent that fails hides no other, and its pin stays', async () => {
    const elsewhere = await serveUpstream(card());
    const faults = [
      [silent, 'timed out'],
      [dripping, 'timed out'],
      [endless, 'larger than 8 MiB'],
      [answer(503), '503'],
      [answer(200, '<html>'), 'HTML'],
      [answer(200, '{"name": "billing-agent", "skills": ['), 'not valid JSON'],
      [answer(200, JSON.stringify(card({ deep: nested(300, 0) }))), 'nested deeper'],
      [redirect(elsewhere.url), 'another origin'],
    ];
    const [good, dead, ...bad] = await Promise.all([0, 0, ...faults].map(() => serveUpstream(card())));
    const repo = caller({ [LOCK]: lockOf(dead, ...bad, good) });
    for (const [index, [fault]] of faults.entries()) bad[index].answer = fault;
    await dead.close();
    good.card = card({ skills: [skill('invoice')] });

    const { status, json } = await repo.watch(['--update', '--timeout', '3', '--format', 'json']);
    expect(status).toBe(2);
    expect(json.pins.map(({ error, problems }) => error ?? problems[0].rule)).toEqual(
      ['refused', ...faults.map(([, cause]) => cause), 'upstream-break'].map((text) => expect.stringContaining(text)),
    );
    for (const { url, card: pinned } of repo.pins()) expect(pinned).toEqual(url === good.url ? good.card : card());
    expect(elsewhere.requests).toEqual([]);
  });

  test('--update takes no card that would leave the lock file unreadable', async () => {
    const [good, wide, deep] = await Promise.all([0, 1, 2].map(() => serveUpstream(card())));
    const repo = caller({ [LOCK]: lockOf(good, wide, deep) });
    good.card = card({ version: '1.4.3' });
    wide.card = card({ version: '1.4.4', more: nested(200, Array(30_000).fill(0)) });
    deep.card = card({ version: '1.4.5', more: nested(254, 0) });
    const { status, stderr } = await repo.watch(['--update']);
    expect([status, stderr.match(/so its pin stays/g)?.length]).toEqual([2, 2]);
    expect(
      repo
        .pins()
        .map((pin) => pin.card.version)
        .sort(),
    ).toEqual(['1.4.2', '1.4.2', '1.4.3']);
  });

  test('sends at most 6 requests at once to an origin, and time in the queue is no timeout', async () => {
    const gateway = await serveUpstream(card(), { delayMs: 200 });
    const pins = Array.from({ length: 72 }, (_, n) => ({ ...gateway, url: `${gateway.url}/${n}` }));
    const { passed } = await watch(pins, { timeoutSeconds: 2 });
    expect([passed, gateway.mostAtOnce, gateway.requests.length]).toEqual([true, 6, 72]);
  });

  test('sends a header to its own origin alone', async () => {
    const [own, other] = [await serveUpstream(card()), await serveUpstream(card())];
    await watch([own, other], { variable: `${own.url} X-Key: hunter22` });
    expect([own, other].map(({ requests }) => requests[0].headers['x-key'])).toEqual(['hunter22', undefined]);
  });

  test('a header that is no secret hides nothing of the card', async () => {
    const billing = await serveUpstream(card());
    const pins = [{ ...billing, skills: ['invoice'] }];
    billing.card = card({ skills: [skill('refund')] });
    const report = await watch(pins, { variable: `${billing.url} X-Tenant: invoice` });
    expect(report.pins[0].problems[0].message).toContain('Skill `invoice`: removed');
  });

  test.each([
    ['/a/.well-known/agent.json', 404, 'unchanged'],
    ['/a', 403, 'unchanged'],
    ['/a/.well-known/agent.json', 500, 'unchecked'],
  ])('a card at %s, with %i elsewhere, is %s', async (path, status, outcome) => {
    const billing = await serveUpstream(card());
    billing.answer = ({ url }, response) => response.writeHead(url === path ? 200 : status).end(JSON.stringify(card()));
    expect((await watch([{ ...billing, url: `${billing.url}/a` }])).pins[0].status).toBe(outcome);
  });

  test("an agent's text stays text in a log", async () => {
    const billing = await serveUpstream(withRefund({}));
    const repo = caller({ [LOCK]: lockOf(billing) });
    const text = '\n::error::x ##[error]y \x1b[2J`';
    billing.card = withRefund({ description: text }, { version: text, name: text });
    const { stdout } = await repo.watch();
    expect(stdout).toContain('upstream-description-changed');
    for (const unsafe of ['\n::', '##[', '\x1b']) expect(stdout).not.toContain(unsafe);
  });
});
