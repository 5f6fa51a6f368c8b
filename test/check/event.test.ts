import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { CHECKOUTS, checkout } from '../support/git-checkout.js';
import { createRepo, link, pullRequest, removeTempDirs, tempDir, writeFiles } from '../support/git-repo.js';
import { basicCredentials, TOKEN } from '../support/git-server.js';
import { WINDOWS } from '../support/platform.js';
import {
  atMost,
  branched,
  broken,
  CARD,
  CONFIG,
  card,
  cardWithSchema,
  commitOnMain,
  digest,
  manyCards,
  outline,
  pullEvent,
  recordGit,
  rulesOf,
  runEvent,
  runPull,
  serve,
  skill,
  stubEnv,
} from './helpers.js';

afterAll(removeTempDirs);

const BREAK = [`${CARD} changed major`];
const ZERO = '0'.repeat(40);
const OTHER = 'other/agent.json';
const breakingPull = () => branched({ [CARD]: card() }, { [CARD]: broken() });

/** A breaking pull request whose base has since changed another card. */
function behindItsBase() {
  const repo = branched({ [CARD]: card(), [OTHER]: card({ name: 'other' }) }, { [CARD]: broken() });
  const stale = repo.sha('main');
  commitOnMain(repo, { [OTHER]: card({ name: 'other', version: '1.1.0', skills: [skill('refund'), skill('new')] }) });
  return { repo, stale };
}

function padHistory(repo, count) {
  const step = 'commit refs/heads/feature\ncommitter Test <test@example.com> now\ndata 4\nStep\n';
  const input = `${step}from refs/heads/feature^0\n${step.repeat(count - 1)}`;
  execFileSync('git', ['fast-import', '--quiet', '--date-format=now'], { cwd: repo.dir, input });
}

describe.concurrent('a pull request', () => {
  test.each(Object.keys(CHECKOUTS))('gets one verdict after the checkout "%s", which does not change', async (kind) => {
    const { repo, stale } = behindItsBase();
    const server = await serve(repo);
    const pull = pullEvent(repo);
    const workspace = await CHECKOUTS[kind](server, pull);
    const [before, temp] = [digest(workspace), tempDir()];
    for (const event of [{}, { merge: pull.head }, { event: 'pull_request_target', merge: undefined }]) {
      const checked = await runEvent(server, { ...pull, base: stale, ...event }, { workspace, tempDir: temp });
      expect(outline(checked)).toEqual(BREAK);
    }
    expect([digest(workspace), readdirSync(temp)]).toEqual([before, []]);
  });

  test('a test merge of an older head, or one that is gone, is not trusted', async () => {
    const repo = branched({ [CARD]: card() }, { 'a.txt': 'a' });
    const { merge } = pullEvent(repo);
    repo.commit({ [CARD]: broken() });
    const server = await serve(repo);
    for (const id of [merge, 'f'.repeat(40)])
      expect(outline(await runEvent(server, pullEvent(repo, { merge: id })))).toEqual(BREAK);
  });

  describe.each(['none', 'default', 'full'])('that was retargeted, after the checkout "%s"', (kind) => {
    // `develop` already has the break, so the test merge with it changes no card.
    test.each(['the new base', 'the former base'])(
      'is not judged by its old test merge, with %s in the event',
      async (given) => {
        const repo = createRepo({ [CARD]: card() });
        repo.branch('develop');
        repo.commit({ [CARD]: broken() });
        repo.branch('feature');
        repo.commit({ 'a.txt': 'a' });
        const old = { event: 'pull_request', ...pullRequest(repo, { baseBranch: 'develop' }) };
        const server = await serve(repo);
        const workspace = await CHECKOUTS[kind](server, old);
        const base = given === 'the new base' ? repo.sha('main') : old.base;
        expect(outline(await runEvent(server, { ...old, baseBranch: 'main', base }, { workspace }))).toEqual(BREAK);
      },
    );
  });

  test('a test merge with an older commit of the base branch is trusted, unless the event knows a newer', async () => {
    const repo = breakingPull();
    const pull = pullEvent(repo);
    commitOnMain(repo, { [CONFIG]: { rules: { 'version-not-bumped': 'off' } } });
    const server = await serve(repo);
    expect((await runEvent(server, pull)).report.notes.join()).toContain('test merge');
    expect((await runEvent(server, { ...pull, base: repo.sha('main') })).report.passed).toBe(true);
  });

  test("a workspace's old copy of the base branch is not taken for the branch", async () => {
    const repo = branched({ [CARD]: card(), [OTHER]: card({ name: 'other' }) }, { [CARD]: broken() });
    const server = await serve(repo);
    const workspace = await CHECKOUTS.full(server, pullEvent(repo));
    commitOnMain(repo, { [OTHER]: broken({ name: 'other' }) });
    repo.git('merge', '--no-edit', 'main');
    for (const pull of [pullEvent(repo), pullEvent(repo, { merge: undefined })])
      expect(outline(await runEvent(server, pull, { workspace }))).toEqual(BREAK);
  });

  test('a head that merged a newer base than the payload knows is not blamed for it', async () => {
    const { repo, stale } = behindItsBase();
    repo.git('merge', '--no-edit', 'main');
    expect(outline(await runEvent(await serve(repo), pullEvent(repo, { merge: undefined, base: stale })))).toEqual(
      BREAK,
    );
  });

  test('a re-run after the merge, or after the base branch is deleted, still compares', async () => {
    const repo = breakingPull();
    const pull = pullEvent(repo, { merge: undefined });
    const server = await serve(repo);
    repo.git('branch', '--force', 'main', 'feature');
    expect(outline(await runEvent(server, pull))).toEqual(BREAK);
    expect(outline(await runEvent(server, { ...pull, baseBranch: 'gone' }))).toEqual(BREAK);
  });

  test('history is deepened until the merge base is found', async () => {
    const { repo } = behindItsBase();
    padHistory(repo, 40);
    expect(outline(await runEvent(await serve(repo), pullEvent(repo, { merge: undefined })))).toEqual(BREAK);
  });

  test("gives the head commit's own text beside the merged one", async () => {
    const repo = breakingPull();
    commitOnMain(repo, { [CARD]: card({ skills: [skill('refund'), skill('new')] }) });
    const { head, headCommit } = (await runPull(repo)).texts.get(CARD);
    expect([head, headCommit].map((text) => JSON.parse(text).skills.length)).toEqual([2, 1]);
  });

  test('says when the base has taken its version, and only then', async () => {
    const message = async (version) => {
      const repo = branched({ [CARD]: card() }, { [CARD]: broken({ version }) });
      commitOnMain(repo, { [CARD]: card({ version: '2.0.0' }) });
      return (await runPull(repo)).report.cards[0].problems[0].message;
    };
    expect(await message('2.0.0')).toContain('already taken');
    expect(await message('1.0.0')).not.toContain('already taken');
  });

  test('moves, links and schema files are read from fetched commits too', async () => {
    const repo = branched(
      {
        'a/agent.json': card({ name: 'a' }),
        'x/card.json': cardWithSchema('in.json'),
        'x/in.json': atMost(9),
        [CARD]: link('../x/card.json'),
      },
      { a: null, 'tests/b.json': broken({ name: 'b' }), 'x/in.json': atMost(5) },
    );
    expect(outline(await runPull(repo))).toEqual([...BREAK, 'tests/b.json moved major']);
  });

  test('a release ref is what the version is judged against', async () => {
    const repo = createRepo({ 'old/agent.json': card() });
    repo.git('tag', '--annotate', '--message', 'One', 'v1');
    repo.commit({ old: null, [CARD]: card({ version: '2.0.0' }) });
    repo.branch('feature');
    repo.commit({ [CARD]: broken({ version: '2.0.0' }) });
    expect((await runPull(repo)).report.passed).toBe(false);
    expect((await runPull(repo, { releaseRef: 'v1' })).report.cards).toMatchObject([
      { passed: true, version: { base: '1.0.0' } },
    ]);
    await expect(runPull(repo, { releaseRef: 'v9' })).rejects.toThrow(/`v9`.*does not have it/);
    const alone = { event: 'push', before: repo.sha(), after: repo.sha() };
    expect((await runEvent(await serve(repo), alone, { releaseRef: 'v1' })).report.requiredBump).toBe('major');
  });

  test('the config input is read from the base, and must exist', async () => {
    const repo = branched(
      { [CARD]: card(), 'guard.json': { rules: { 'version-not-bumped': 'off' } } },
      { [CARD]: broken(), 'guard.json': {} },
    );
    expect((await runPull(repo, { configPath: './guard.json' })).report.passed).toBe(true);
    await expect(runPull(repo, { configPath: 'typo.json' })).rejects.toThrow(/neither the base nor the head/);
  });
});

describe.concurrent('a merge group', () => {
  test('in release mode reads the messages of all its commits', async () => {
    const repo = branched({ [CARD]: card(), [CONFIG]: { versioning: 'release' } }, { [CARD]: broken() });
    const server = await serve(repo);
    const run = () => runEvent(server, { event: 'merge_group', base: repo.sha('main'), head: repo.sha() });
    expect(rulesOf(await run())).toEqual(['version-not-bumped']);
    repo.commit({}, 'feat!: stop streaming');
    padHistory(repo, 2);
    expect((await run()).report.passed).toBe(true);
  });
});

describe.concurrent('a push', () => {
  const push = async (repo, more) =>
    runEvent(await serve(repo), { event: 'push', before: ZERO, after: repo.sha(), defaultBranch: 'main', ...more });

  test('compares its two commits, and a new branch with the default branch', async () => {
    const { repo, stale } = behindItsBase();
    expect(outline(await push(repo, { before: stale }))).toEqual(BREAK);
    expect(outline(await push(repo, {}))).toEqual(BREAK);
    expect(outline(await push(repo, { defaultBranch: undefined, after: stale }))).toEqual([]);
  });

  test("the default branch's first push has only new cards", async () => {
    expect(outline(await push(createRepo({ [CARD]: card() }), { ref: 'refs/heads/main' }))).toEqual([
      `${CARD} added none`,
    ]);
  });

  test('a deletion says that there is nothing to compare', async () => {
    const repo = breakingPull();
    const { report } = await push(repo, { before: repo.sha(), after: ZERO });
    expect([report.passed, report.notes.join()]).toEqual([true, expect.stringContaining('nothing to compare')]);
  });

  test('a forced push whose old commit is gone falls back on the default branch, if it is another', async () => {
    const repo = breakingPull();
    const forced = { before: 'f'.repeat(40), forced: true };
    expect(outline(await push(repo, forced))).toEqual(BREAK);
    await expect(push(repo, { ...forced, defaultBranch: 'feature' })).rejects.toThrow(/does not have it/);
  });
});

describe.concurrent('fetching', () => {
  test('a public repository needs no token', async () => {
    const repo = breakingPull();
    const server = await serve(repo, { token: null });
    expect(outline(await runEvent(server, pullEvent(repo), { remote: { url: server.url } }))).toEqual(BREAK);
  });

  test('a passing fault is tried again', async () => {
    const repo = breakingPull();
    const server = await serve(repo);
    server.fault = () => (server.requests.length === 1 ? 502 : undefined);
    expect(outline(await runEvent(server, pullEvent(repo)))).toEqual(BREAK);
  });

  test.each([
    [401, /contents: read/, 1],
    [503, /503/, 3],
    ['hang', /no answer within 2 seconds/, 1],
  ])('a remote that answers %s is an error, and never a new card', async (fault, message, tries) => {
    const repo = breakingPull();
    const server = await serve(repo);
    const pull = pullEvent(repo);
    const workspace = await checkout(server, pull.merge);
    server.requests.length = 0;
    server.fault = () => fault;
    await expect(
      runEvent(server, pull, { workspace, fetchTimeoutMs: fault === 'hang' ? 2000 : undefined }),
    ).rejects.toThrow(message);
    expect(server.requests).toHaveLength(tries);
  });
});

// These change the process's environment, and so run alone.
describe('on a machine with settings of its own', () => {
  test('a full clone needs no network, even when another user owns it', async () => {
    const repo = breakingPull();
    const server = await serve(repo);
    const pull = pullEvent(repo);
    const workspace = await CHECKOUTS.full(server, pull);
    stubEnv({ GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' });
    server.requests.length = 0;
    expect(outline(await runEvent(server, pull, { workspace }))).toEqual(BREAK);
    expect(server.requests).toEqual([]);
  });

  // Node starts no shell script on Windows, so `recordGit` sees no call there.
  test.skipIf(WINDOWS)(
    'brings only cards, with as many processes for many as for few, and shows the token to none',
    async () => {
      const counts = [];
      const calls = recordGit();
      for (const count of [2, 30]) {
        const repo = branched(
          { ...manyCards(count, card), 'big.json': randomBytes(500_000) },
          manyCards(count, broken),
        );
        const server = await serve(repo, { prefix: '/enterprise' });
        expect((await runEvent(server, pullEvent(repo))).report.cards).toHaveLength(count);
        expect(server.requests.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(100_000);
        const seen = calls();
        for (const secret of [TOKEN, basicCredentials(TOKEN)])
          expect([...seen, ...server.requests.map(({ url }) => url)].join()).not.toContain(secret);
        counts.push(seen.length);
      }
      expect(counts[0]).toBeGreaterThan(0);
      expect(counts[1]).toBe(counts[0]);
    },
  );

  test("sends one Authorization header when the machine's config has one too", async () => {
    const repo = breakingPull();
    const server = await serve(repo);
    const home = tempDir();
    writeFiles(home, { config: `[http "${server.serverUrl}/"]\n\textraheader = AUTHORIZATION: basic other\n` });
    stubEnv({ GIT_CONFIG_GLOBAL: join(home, 'config') });
    expect(outline(await runEvent(server, pullEvent(repo)))).toEqual(BREAK);
  });
});
