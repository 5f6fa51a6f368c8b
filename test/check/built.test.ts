import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { freePort } from '../../src/io/ports.js';
import { CHECKOUTS } from '../support/git-checkout.js';
import { removeTempDirs, tempDir, writeFiles } from '../support/git-repo.js';
import { TOKEN } from '../support/git-server.js';
import { WINDOWS } from '../support/platform.js';
import {
  branched,
  broken,
  CONFIG,
  card,
  check,
  commitOnMain,
  digest,
  outline,
  pullEvent,
  runEvent,
  runPull,
  serve,
  skill,
  stubEnv,
} from './helpers.js';

afterAll(removeTempDirs);

const prints = (value) => `console.log(${JSON.stringify(JSON.stringify(value))})`;
const command = 'node card.cjs';
const BREAK = ['card-command#billing changed major'];
const breakingBuild = () => branched({ 'card.cjs': prints(card()) }, { 'card.cjs': prints(broken()) });

describe.concurrent('card-command', () => {
  test('runs in the same subfolder of the working tree and of a copy of the base', async () => {
    const repo = branched({ 'app/card.cjs': prints(card()), 'x/a.txt': 'a' }, {});
    repo.git('sparse-checkout', 'set', 'app');
    repo.write({ 'app/card.cjs': prints(broken()) });
    const before = digest(repo.dir);
    expect(outline(await check(repo, { cwd: join(repo.dir, 'app'), built: { command } }))).toEqual(BREAK);
    expect(digest(repo.dir)).toBe(before);
  });

  test.each(['default', 'none', 'head', 'sparse'])('builds the test merge after the checkout "%s"', async (kind) => {
    const repo = branched(
      { 'app/card.cjs': "require('./print.cjs')", 'app/print.cjs': prints(card()) },
      { 'a.txt': 'a' },
    );
    commitOnMain(repo, { 'app/print.cjs': prints(card({ skills: [skill('refund'), skill('new')] })) });
    const server = await serve(repo);
    const pull = pullEvent(repo);
    const options = { workspace: await CHECKOUTS[kind](server, pull), built: { command: 'node app/card.cjs' } };
    expect(outline(await runEvent(server, pull, options))).toEqual(['card-command#billing unchanged none']);
  });

  test('runs in the shell of a step', async () => {
    const repo = branched(
      { 'env.sh': 'SCRIPT=card.cjs', 'card.cjs': prints(card()) },
      { 'card.cjs': prints(broken()) },
    );
    const command = WINDOWS ? '$SCRIPT = "card.cjs"\nnode $SCRIPT' : 'source env.sh\n[[ $SCRIPT ]] && node "$SCRIPT"';
    const built = { command };
    expect(outline(await check(repo, { built }))).toEqual(BREAK);
  });

  test('that wraps the card fails a head and cannot check a base, with a hint', async () => {
    const [plain, wrapped] = [card(), { agentCard: card() }].map((value) => ({ 'card.cjs': prints(value) }));
    const { report } = await check(branched(plain, wrapped), { built: { command } });
    expect(report).toMatchObject({ passed: false, cards: [{ notes: [expect.stringContaining('`agentCard`')] }] });
    const excused = { built: { command, baseMissing: 'new' } };
    await expect(check(branched(wrapped, plain), excused)).rejects.toThrow(/the base.*inside `agentCard`.*card alone/);
  });

  test('is refused on pull_request_target', async () => {
    const repo = breakingBuild();
    const pull = pullEvent(repo, { event: 'pull_request_target' });
    await expect(runEvent(await serve(repo), pull, { built: { command } })).rejects.toThrow(/refused/);
  });

  // These commands are bash, and Windows runs pwsh.
  test.skipIf(WINDOWS).each([
    ['echo no luck >&2; exit 3', /the head: it exited with status 3$/],
    ['true', /printed nothing/],
    ['false; node card.cjs', /the head: it exited with status 1$/],
    ['sleep 100 | cat', /did not finish within 0.2 seconds/, 200],
    ['yes', /8 MiB/],
  ])('`%s` is an error', async (failing, message, timeoutMs = undefined) => {
    await expect(check(breakingBuild(), { built: { command: failing, timeoutMs } })).rejects.toThrow(message);
  });

  test('base-missing does not excuse a base that cannot be fetched', async () => {
    const repo = branched(
      { 'card.cjs': prints(card()), 'a.txt': 'Only the copy of the base needs it' },
      { 'a.txt': null },
    );
    const server = await serve(repo);
    const pull = pullEvent(repo);
    const workspace = await CHECKOUTS.default(server, pull);
    const progress = (step) => {
      if (step.endsWith('on the base')) server.fault = () => 403;
    };
    const options = { workspace, progress, built: { command, baseMissing: 'new' } };
    await expect(runEvent(server, pull, options)).rejects.toThrow(/Could not fetch/);
  });

  test('is also run on a release ref', async () => {
    const repo = branched({ 'card.cjs': prints(card()) }, { 'card.cjs': prints(broken({ version: '2.0.0' })) });
    repo.git('tag', 'v1', 'main');
    commitOnMain(repo, { 'card.cjs': prints(card({ version: '2.0.0' })) });
    repo.git('merge', '--no-edit', '--strategy=ours', 'main');
    expect((await runPull(repo, { built: { command } })).report.passed).toBe(false);
    expect((await runPull(repo, { built: { command }, releaseRef: 'v1' })).report.passed).toBe(true);
  });
});

describe.concurrent('base-file and head-file', () => {
  const built = { baseFile: 'old.json', headFile: 'new.json' };
  const files = { 'old.json': card(), 'new.json': broken() };

  test('need no repository', async () => {
    const dir = tempDir();
    writeFiles(dir, files);
    expect(outline(await check({ dir }, { built }))).toEqual(['new.json changed major']);
  });

  test("are judged by the base's policy", async () => {
    const repo = branched({ 'a.txt': 'a' }, { ...files, [CONFIG]: { rules: { 'version-not-bumped': 'off' } } });
    expect((await check(repo, { built })).report.passed).toBe(false);
    expect((await runPull(repo, { built, workspace: repo.dir })).report.passed).toBe(false);
  });

  test.each(['{"message":"Not Found"}', 'null', '<html>', ''])('`%s` is no base, and fails as a head', async (text) => {
    const dir = tempDir();
    writeFiles(dir, { 'card.json': card(), 'other.json': text });
    const compare = (baseFile, headFile) => check({ dir }, { built: { baseFile, headFile } });
    await expect(compare('other.json', 'card.json')).rejects.toThrow(/`other.json` is .*not an agent card/);
    expect((await compare('card.json', 'other.json')).report.passed).toBe(false);
  });

  test('the base may be a URL, which counts as missing only when nothing is deployed there', async ({
    onTestFinished,
  }) => {
    const server = createServer(({ url }, response) =>
      url === '/cut'
        ? response.destroy()
        : response.writeHead(Number(url.slice(1)) || 200).end(url === '/card' ? JSON.stringify(card()) : '<html>'),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const dir = tempDir();
    writeFiles(dir, files);
    const from = (path, baseMissing = undefined) =>
      check(
        { dir },
        { built: { ...built, baseMissing, baseFile: `http://127.0.0.1:${server.address().port}${path}` } },
      );
    expect(outline(await from('/card'))).toEqual(['new.json changed major']);
    await expect(from('/404')).rejects.toThrow(/base-missing/);
    await expect(from('/page', 'new')).rejects.toThrow(/HTML, not an agent card$/);
    await expect(from('/cut', 'new')).rejects.toThrow(/closed the connection/);
    expect(outline(await from('/404', 'new'))).toEqual(['new.json added none']);
    for (const status of ['401', '503']) await expect(from(`/${status}`, 'new')).rejects.toThrow(status);
    const baseFile = `http://127.0.0.1:${await freePort()}/card`;
    expect(outline(await check({ dir }, { built: { ...built, baseFile, baseMissing: 'new' } }))).toEqual([
      'new.json added none',
    ]);
  });

  test.each([{ baseFile: 'old.json' }, { headFile: 'new.json' }])('%j alone is an error', async (half) => {
    await expect(check({ dir: tempDir() }, { built: half })).rejects.toThrow(/beside it/);
  });
});

// These change the process's environment, and so run alone.
describe('card-command', () => {
  test('gets no token, and a workspace of its own side', async () => {
    const seen = join(tempDir(), 'seen');
    const note = `require('fs').appendFileSync(${JSON.stringify(seen)}, JSON.stringify(process.env));`;
    const repo = branched({ 'card.cjs': note + prints(card()) }, { 'card.cjs': note + prints(broken()) });
    stubEnv({
      'INPUT_GITHUB-TOKEN': TOKEN,
      GH_TOKEN: 'another-token',
      MIRROR: `https://x:${TOKEN}@host`,
      AGENT_CARD_HEADERS: 'https://billing.acme.dev X-Key: upstream-key',
      KEPT: 'kept-value',
    });
    const command = `node "$${WINDOWS ? 'env:' : ''}GITHUB_WORKSPACE/card.cjs"`;
    expect(outline(await runPull(repo, { built: { command } }))).toEqual(BREAK);
    const shows = (text) => readFileSync(seen, 'utf8').includes(text);
    expect(['kept-value', TOKEN, 'another-token', 'upstream-key', 'Authorization: basic'].filter(shows)).toEqual([
      'kept-value',
    ]);
  });
});
