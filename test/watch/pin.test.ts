import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runHere } from '../edit/in-process.js';
import { runCli } from '../support/cli.js';
import { card } from '../support/github-cards.js';
import { LOCK, lockOf, serveUpstream } from '../support/upstream.js';
import { caller } from './setup.js';

const TOKEN = 'q7Lr2Zx9Vb4Nk8Tw1Ym5';

describe('pin', () => {
  test('records a card from any folder, replaces it under another spelling, and drops it', async () => {
    const [billing, repo] = [await serveUpstream(card()), caller({ 'src/main.py': '' }, runHere)];
    const args = ['pin', billing.url, '--skill', 'refund', '--skill', 'invoice', '--range', '^1.2'];
    expect((await runCli(args, { cwd: join(repo.cwd, 'src') })).stdout).toContain('`billing-agent` `1.4.2`');
    expect(repo.pins()).toEqual([{ url: billing.url, skills: ['invoice', 'refund'], range: '^1.2', card: card() }]);

    expect((await repo.pin([`${billing.url}/`])).stdout).toContain('all skills at any version, in place of `invoice`');
    expect(repo.pins()).toEqual([{ url: billing.url, card: card() }]);

    expect(await repo.pin([`${billing.url}/other`, '--remove'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('is not pinned'),
    });
    expect((await repo.pin([billing.url, '--remove'])).status).toBe(0);
    expect(repo.pins()).toEqual([]);
    expect(readdirSync(join(repo.cwd, '.github'))).toEqual(['agent-card-guard.lock.json']);
  });

  test.each([
    [['--skill', 'refnud'], 'has no skill `refnud`. Did you mean `refund`?'],
    [['--range', 'newest'], '`newest` is not a semver range'],
    [['--range', '^2'], 'has the version `1.4.2`, which is outside the range `^2`'],
    [['--remove', '--skill', 'refund'], '`--remove` drops the whole pin'],
  ])('refuses %j, and keeps the pin', async (args, message) => {
    const billing = await serveUpstream(card());
    const repo = caller({ [LOCK]: lockOf(billing) }, runHere);
    const before = repo.lockText();
    const { status, stderr } = await repo.pin([billing.url, ...args]);
    expect([status, stderr, repo.lockText()]).toEqual([2, expect.stringContaining(message), before]);
  });

  test('leaves a damaged or newer file as it is, as does --update, and fetches nothing', async () => {
    const billing = await serveUpstream(card());
    for (const text of ['{"lockVersion": 1, "pins": [', JSON.stringify({ ...lockOf(billing), lockVersion: 2 })]) {
      const repo = caller({ [LOCK]: text }, runHere);
      for (const { status, stderr } of [await repo.pin([billing.url]), await repo.watch(['--update'])])
        expect([status, stderr]).toEqual([2, expect.stringContaining(`The lock file \`${LOCK}\``)]);
      expect(repo.lockText()).toBe(text);
    }
    expect(billing.requests).toEqual([]);
  });

  test('stores no secret of the card or of a header, and a new secret is no change', async () => {
    const [billing, repo] = [await serveUpstream(), caller()];
    let own = `ghp_${TOKEN}${TOKEN.toLowerCase()}`;
    billing.answer = ({ headers: { authorization = '' } }, response) => {
      const echo = { description: `For ${authorization}. Use ${own}`, seen: { [authorization.slice(7)]: true } };
      const signatures = [{ protected: 'e30', signature: String(billing.requests.length) }];
      response.writeHead(authorization ? 200 : 401).end(JSON.stringify(card({ ...echo, signatures })));
    };
    const env = (token) => ({ AGENT_CARD_HEADERS: `${billing.url} Authorization: Bearer ${token}` });
    expect((await repo.pin([billing.url])).stderr).toContain('`AGENT_CARD_HEADERS`');
    expect((await repo.pin([billing.url], env('short-9-key'))).status).toBe(0);
    expect(repo.lockText()).not.toMatch(new RegExp(`short-9-key|${TOKEN}`, 'i'));
    own = `ghp_${TOKEN.toLowerCase()}${TOKEN}`;
    expect((await repo.watch([], env('another-4-key'))).stdout).toBe('✔ 1 pinned agent: 1 unchanged\n');
  });

  test("keeps a URL's selector, and its login and other query only if the card is the same without", async () => {
    const [open, closed, repo] = [await serveUpstream(card()), await serveUpstream(), caller({}, runHere)];
    closed.answer = ({ url }, response) => response.end(JSON.stringify(card({ name: url.includes('?') ? 'a' : 'b' })));
    const results = [
      await repo.pin([`${open.url.replace('//', `//me:${TOKEN}@`)}?assistant_id=billing&code=${TOKEN}#${TOKEN}`]),
      await repo.pin([`${closed.url}?code=${TOKEN}`]),
      await repo.pin([`${open.url}/ghp_${TOKEN}${TOKEN}`]),
    ];
    expect(results.map(({ status }) => status)).toEqual([0, 2, 2]);
    expect(repo.pins().map(({ url }) => url)).toEqual([`${open.url}?assistant_id=billing`]);
    expect(JSON.stringify(results) + repo.lockText()).not.toContain(TOKEN);
  });

  test('pins made side by side are all kept, in order', async () => {
    const [billing, repo] = [await serveUpstream(card()), caller()];
    const urls = [1, 2, 3, 4].map((n) => `${billing.url}/${n}`);
    await Promise.all(urls.toReversed().map((url) => repo.pin([url])));
    expect(repo.pins().map(({ url }) => url)).toEqual(urls);
  });

  test('says what to do about a run that died while writing', async () => {
    const [billing, repo] = [await serveUpstream(card()), caller({ [`${LOCK}.busy`]: '' }, runHere)];
    utimesSync(join(repo.cwd, `${LOCK}.busy`), 0, 0);
    expect((await repo.pin([billing.url])).stderr).toContain('delete that file');
  });
});
