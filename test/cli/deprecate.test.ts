import { readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { AgentCard } from '@a2a-js/sdk';
import { afterAll, describe, expect, test } from 'vitest';
import { card, retired, SUNSET, saved, skill } from '../edit/cards.js';
import { runHere } from '../edit/in-process.js';
import { runCli, TODAY } from '../support/cli.js';
import { createRepo, link, removeTempDirs, tempDir, writeFiles } from '../support/git-repo.js';

afterAll(removeTempDirs);

const CARD = '.well-known/agent-card.json';
const TWIN = '.well-known/agent.json';
const CONFIG = '.github/agent-card-guard.json';

function at(dir, start = runHere) {
  const run = (command, ...args) => start([command, '--today', TODAY, ...args], { cwd: dir });
  const read = (path = CARD) => readFileSync(join(dir, path), 'utf8');
  return { dir, run, read, deprecate: (...args) => run('deprecate', ...args), json: (path) => JSON.parse(read(path)) };
}

function inRepo(files = { [CARD]: card() }, options = undefined) {
  const repo = createRepo(files, options);
  repo.branch('feature');
  return { ...repo, ...at(repo.dir) };
}

function inFolder(files = { [CARD]: card() }) {
  const dir = tempDir();
  writeFiles(dir, files);
  return at(dir);
}

const retiring = (ids, more = {}) =>
  card({
    version: '1.5.0',
    skills: card().skills.map((each) => (ids.includes(each.id) ? retired(each) : each)),
    ...more,
  });

test('two deprecations on a branch share one bump, and the check passes', async () => {
  const { dir, commit } = inRepo();
  const { deprecate, read, run } = at(dir, runCli);
  expect(await deprecate('export')).toMatchObject({ status: 0, stdout: expect.stringContaining('`1.5.0`') });
  expect(read()).toBe(saved(retiring(['export'])));
  commit();
  await deprecate('refund');
  expect(read()).toBe(saved(retiring(['export', 'refund'])));
  expect((await run('check')).status).toBe(0);
});

test.each([
  ['outside git', () => inFolder()],
  ['with no default branch', () => inRepo(undefined, { branch: 'stable' })],
])('works %s, and only once', async (_, start) => {
  const { deprecate, read } = start();
  expect((await deprecate('export')).status).toBe(0);
  expect(await deprecate('export')).toMatchObject({ status: 0, stdout: expect.stringContaining('already deprecated') });
  expect(read()).toBe(saved(retiring(['export'])));
});

test("the bump allows for the branch's other changes", async () => {
  const { deprecate, write, json } = inRepo();
  write({ [CARD]: card({ capabilities: {} }) });
  await deprecate('export');
  expect(json().version).toBe('2.0.0');
});

test('--agent marks the card, and a signed one must be signed again', async () => {
  const signatures = [{ protected: 'e30', signature: 'AAAA' }];
  const { deprecate, json } = inRepo({ [CARD]: card({ signatures }) });
  expect((await deprecate('--agent', '--sunset', '30 June 2027')).stdout).toContain('sign the card again');
  expect(json()).toEqual(card({ signatures, version: '1.5.0', deprecated: true, sunset: '2027-06-30' }));
});

test('--tags writes tags alone, which the official SDK keeps', async () => {
  const { deprecate, json } = inFolder();
  await deprecate('export', '--tags');
  const tagged = skill('export', { tags: ['billing', 'deprecated', `sunset:${SUNSET}`] });
  expect(json().skills[1]).toEqual(tagged);
  expect(AgentCard.toJSON(AgentCard.fromJSON(json())).skills[1]).toEqual(tagged);
});

test('--replaced-by names the successor, which changelog and sunsets show', async () => {
  const { deprecate, json, run } = inRepo();
  expect((await deprecate('export', '--replaced-by', 'invoice')).stdout).toContain('replaced by `invoice`');
  expect(json().skills[1]).toEqual({ ...retired(skill('export')), replacedBy: 'invoice' });
  for (const command of ['changelog', 'sunsets'])
    expect((await run(command)).stdout).toMatch(/`export`.*replaced by `invoice`/);
});

test('--dry-run prints the diff and writes nothing', async () => {
  const { deprecate, read } = inRepo();
  const { stdout } = await deprecate('export', '--dry-run');
  expect(stdout).toMatch(/^\+ {2}"version": "1.5.0",$[\s\S]*^\+ {6}"deprecated": true,$/m);
  expect(read()).toBe(saved(card()));
});

test.each([
  ['a string', 'Pay'],
  ['an object with no id', { name: 'Pay' }],
])('a skill given as %s still passes the check', async (_, entry) => {
  const { deprecate, run, json } = inRepo({ [CARD]: card({ skills: [entry] }) });
  await deprecate('Pay');
  expect(json().skills).toMatchObject([{ name: 'Pay', deprecated: true, sunset: SUNSET }]);
  expect((await run('check')).status).toBe(0);
});

test('the config sets the least notice, and under release versioning the version stays', async () => {
  const config = { versioning: 'release', deprecation: { noticeDays: 365 } };
  const { deprecate, json } = inRepo({ [CARD]: card(), [CONFIG]: config });
  expect((await deprecate('refund')).stdout).toContain('title with `feat:`');
  expect(json()).toMatchObject({ version: '1.4.2', skills: [{ sunset: '2028-01-15' }, {}, {}] });
});

describe('the sunset', () => {
  test('may be postponed with a patch bump, but not brought forward', async () => {
    const { deprecate, json, read } = inRepo({ [CARD]: retiring(['refund']) });
    const earlier = await deprecate('refund', '--sunset', '2027-03-01');
    expect(earlier).toMatchObject({ status: 2, stderr: expect.stringContaining('brought forward') });
    expect(read()).toBe(saved(retiring(['refund'])));
    await deprecate('refund', '--sunset', '2027-08-01');
    expect(json()).toMatchObject({ version: '1.5.1', skills: [{ sunset: '2027-08-01' }, {}, {}] });
  });

  test('gets a warning when it is close', async () => {
    const { status, stdout } = await inFolder().deprecate('refund', '--sunset', '2027-01-20');
    expect([status, stdout]).toEqual([0, expect.stringContaining('only 5 days of notice')]);
  });
});

test.each([
  [['refund', '--sunset', '2026-12-31'], 'in the past'],
  [['refund', '--sunset', TODAY], 'is today'],
  [['refund', '--sunset', '06/07/2027'], 'ambiguous'],
  [['exprot'], 'Did you mean `export`?'],
  [['the Refund'], 'Did you mean `refund`?'],
  [['zzz', '--card', CARD], 'The ids are `refund`, `export` and `invoice`'],
  [['refund', '--card', 'missing.json'], 'no such file'],
  [['refund', '--agent'], 'not both'],
  [['refund', '--replaced-by', 'invoce'], 'Did you mean `invoice`?'],
  [['refund', '--replaced-by', 'refund'], 'its own successor'],
  [['--agent', '--replaced-by', 'refund'], 'is for a skill'],
  [[], "Give a skill's id"],
])('refuses %j', async (args, message) => {
  const { deprecate, read } = inFolder();
  expect(await deprecate(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(read()).toBe(saved(card()));
});

test.each([
  ['not valid JSON at line 2', '{\n"name": }'],
  ['not saved as UTF-8', Buffer.from(saved(card({ name: 'café' })), 'latin1')],
])('leaves a card alone that is %s', async (message, content) => {
  const { deprecate, dir } = inFolder({ [CARD]: content });
  expect(await deprecate('refund')).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(readFileSync(join(dir, CARD))).toEqual(Buffer.from(content));
});

describe('several cards', () => {
  test('the skill chooses among them, or else --card must', async () => {
    const other = '[b] (new)/card.json';
    const files = { [CARD]: card(), 'a/agent.json': card({ name: 'a', skills: [skill('refund')] }), [other]: card() };
    const { deprecate, read } = inRepo(files);
    expect((await deprecate('refund')).stderr).toContain('Choose one with `--card`');
    await deprecate('export');
    await deprecate('refund', '--card', other);
    await deprecate('invoice', '--card', other);
    expect([read(), read(other)]).toEqual([saved(retiring(['export'])), saved(retiring(['refund', 'invoice']))]);
  });

  test.each([[[]], [['--card', TWIN]]])('twins and links stay in step with %j', async (args) => {
    const files = { [CARD]: card(), [TWIN]: card(), '.well-known/agent_card.json': link('agent.json') };
    for (const { deprecate, read, dir } of [inRepo(files), inFolder(files)]) {
      await deprecate('export', ...args);
      expect([read(CARD), read(TWIN)]).toEqual(Array(2).fill(saved(retiring(['export']))));
      expect(readlinkSync(join(dir, '.well-known/agent_card.json'))).toBe('agent.json');
    }
  });

  test('a link from another folder reaches the twins of its file', async () => {
    const files = { [CARD]: card(), [TWIN]: card(), 'agent.json': link(TWIN) };
    for (const { deprecate, read } of [inRepo(files), inFolder(files)]) {
      await deprecate('export', '--card', 'agent.json');
      expect([read(CARD), read(TWIN)]).toEqual(Array(2).fill(saved(retiring(['export']))));
    }
  });

  test("one agent's cards in two dialects are both marked", async () => {
    const { deprecate, json } = inRepo({ [CARD]: card(), [TWIN]: card({ protocolVersion: '0.2.6' }) });
    await deprecate('export');
    expect([json(CARD), json(TWIN)]).toEqual([
      retiring(['export']),
      retiring(['export'], { protocolVersion: '0.2.6' }),
    ]);
  });
});

test('an edit of a snapshot says that the agent needs it too', async () => {
  const { stdout } = await inFolder({ [CARD]: { ...card(), url: `\${ORIGIN}/a2a` } }).deprecate('--agent');
  expect(stdout).toContain('it is a snapshot: make the same change in the agent');
});
