import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { createRepo, link, removeTempDirs, repoAt, tempDir, writeFiles } from '../support/git-repo.js';
import { WINDOWS } from '../support/platform.js';
import {
  branched,
  broken,
  CARD,
  CONFIG,
  card,
  check,
  checkEdit,
  commitOnMain,
  digest,
  manyCards,
  outline,
  recordGit,
  rulesOf,
  skill,
} from './helpers.js';

afterAll(removeTempDirs);

function clone(repo, ...flags) {
  const copy = repoAt(tempDir());
  copy.git('clone', '--quiet', ...flags, `file://${repo.dir}`, '.');
  return copy;
}

describe('the working tree', () => {
  test('committed, staged, unstaged and untracked changes all count, and ignored files do not', async () => {
    const repo = branched(
      { ...manyCards(4, card), '.gitignore': 'out/\n' },
      { 'agents/0/agent.json': broken({ name: 'agent-0' }) },
    );
    repo.write({ 'agents/1/agent.json': broken({ name: 'agent-1' }) });
    repo.git('add', '--all');
    repo.write({
      'agents/2/agent.json': broken({ name: 'agent-2' }),
      'new/agent.json': card(),
      'out/agent.json': card(),
    });
    const before = digest(repo.dir);
    expect(outline(await check(repo))).toEqual([
      'agents/0/agent.json changed major',
      'agents/1/agent.json changed major',
      'agents/2/agent.json changed major',
      'new/agent.json added none',
    ]);
    expect(digest(repo.dir)).toBe(before);
  });

  test('a subfolder sees the whole repository', async () => {
    const repo = branched({ [CARD]: card(), 'src/a.txt': 'a' }, { [CARD]: broken() });
    const checked = await check(repo, { cwd: join(repo.dir, 'src') });
    expect(outline(checked)).toEqual([`${CARD} changed major`]);
    expect(checked.root).toBe(repo.dir);
  });

  test('what a sparse checkout leaves out is read from git, and is not deleted', async () => {
    const repo = branched(
      { ...manyCards(2, card), 'src/a.txt': 'a' },
      { 'agents/0/agent.json': broken({ name: 'agent-0' }) },
    );
    repo.git('sparse-checkout', 'set', '--sparse-index', 'src');
    expect(outline(await check(repo))).toEqual(['agents/0/agent.json changed major']);
  });

  test('line ends that the checkout changed are no change', async () => {
    const text = JSON.stringify(card(), null, 2);
    expect(outline(await checkEdit({ [CARD]: text }, { [CARD]: text.replaceAll('\n', '\r\n') }))).toEqual([]);
  });

  test('a link that git checked out as a plain file is still followed', async () => {
    const copy = clone(
      createRepo({ 'card.json': card(), [CARD]: link('../card.json') }),
      '--config=core.symlinks=false',
    );
    copy.write({ 'card.json': broken() });
    expect(outline(await check(copy))).toEqual([`${CARD} changed major`]);
  });

  test('a repository with no commit has only new cards', async () => {
    const repo = createRepo();
    repo.write({ [CARD]: card() });
    expect(outline(await check(repo))).toEqual([`${CARD} added none`]);
  });

  // Node starts no shell script on Windows, so `recordGit` sees no call there.
  test.skipIf(WINDOWS)('the number of git processes does not grow with the cards', async () => {
    const repos = [2, 40].map((count) => branched(manyCards(count, card), manyCards(count, broken)));
    const calls = recordGit();
    await check(repos[0]);
    const few = calls().length;
    expect((await check(repos[1])).report.cards).toHaveLength(40);
    expect(calls()).toHaveLength(few);
  });

  test('a blobless clone fetches the old cards together', async () => {
    const origin = branched(manyCards(10, card), manyCards(10, broken));
    origin.git('config', 'uploadpack.allowFilter', 'true');
    const copy = clone(origin, '--filter=blob:none');
    const packs = () => Number(/^packs: (\d+)/m.exec(copy.git('count-objects', '-v'))[1]);
    const before = packs();
    expect((await check(copy, { base: 'main' })).report.cards).toHaveLength(10);
    expect(packs()).toBe(before + 1);
  });
});

describe('the base', () => {
  const withSkill = card({ version: '1.1.0', skills: [skill('refund'), skill('invoice')] });

  test('a branch is not blamed for what the base gained, even in the middle of merging it', async () => {
    const repo = branched({ [CARD]: card() }, { 'a.txt': 'a' });
    commitOnMain(repo, { [CARD]: withSkill });
    expect(outline(await check(repo))).toEqual([]);
    repo.git('merge', '--no-commit', 'main');
    expect(outline(await check(repo))).toEqual([]);
  });

  test('a version that the base has taken since fails, as it will in the Action', async () => {
    const repo = branched({ [CARD]: card() }, { [CARD]: broken({ version: '2.0.0' }) });
    commitOnMain(repo, { [CARD]: card({ version: '2.0.0' }) });
    expect((await check(repo)).report.cards).toMatchObject([{ passed: false, version: { suggested: '3.0.0' } }]);
  });

  test.each(['master', 'only'])('the default branch may be a local %s', async (branch) => {
    const repo = createRepo({ [CARD]: card() }, { branch });
    repo.write({ [CARD]: broken() });
    expect(outline(await check(repo))).toEqual([`${CARD} changed major`]);
  });

  test("a clone's default is the remote's, and a ref may name a branch that only the remote has", async () => {
    const origin = createRepo({ [CARD]: card() }, { branch: 'stable' });
    origin.git('branch', 'older');
    const copy = clone(origin);
    copy.commit({ [CARD]: broken() });
    const checked = await check(copy);
    expect(outline(checked)).toEqual([`${CARD} changed major`]);
    expect(checked.report.notes[0]).toContain('`origin/stable`');
    expect(outline(await check(copy, { base: 'older' }))).toEqual([`${CARD} changed major`]);
  });

  test('a shallow clone is told how to get its history', async () => {
    const origin = branched({ [CARD]: card() }, { [CARD]: broken() });
    commitOnMain(origin, { 'a.txt': 'a' });
    origin.switchTo('main');
    for (const flags of [['--no-single-branch'], []]) {
      const copy = clone(origin, '--depth=1', '--branch=feature', ...flags);
      const { message } = await check(copy).catch((error) => error);
      expect(message).toMatch(/shallow/);
      const [, command] = /`git (fetch .*?)`/.exec(message);
      copy.git(...command.replaceAll('"', '').split(' '));
      expect(outline(await check(copy))).toEqual([`${CARD} changed major`]);
    }
  });

  test.each(['nowhere', '--output=x', 'a\nmain'])('the unknown ref %j is an error', async (base) => {
    await expect(checkEdit({ [CARD]: card() }, {}, { base })).rejects.toThrow(/is not a branch, tag or commit/);
  });

  test('a folder outside git is an error', async () => {
    await expect(check({ dir: tempDir() })).rejects.toThrow(/not in a git repository/);
  });
});

describe('the config', () => {
  const lax = { rules: { 'version-not-bumped': 'off' } };

  test('the head cannot loosen its own check', async () => {
    for (const config of [lax, { ignore: ['**'] }, { cards: ['other.json', `!${CARD}`] }]) {
      const checked = await checkEdit(
        { [CARD]: card() },
        { [CARD]: broken(), [CONFIG]: config, 'other.json': card({ name: 'other' }) },
      );
      expect(rulesOf(checked)).toContain('version-not-bumped');
    }
  });

  test("an exclusion in the head takes nothing from the base's globs", async () => {
    const before = { 'a/card.json': card(), [CONFIG]: { cards: ['*/card.json'] } };
    const after = { 'a/card.json': broken(), [CONFIG]: { cards: ['*/card.json', '!a/**'] } };
    expect(outline(await checkEdit(before, after))).toEqual(['a/card.json changed major']);
  });

  test("policy is the base branch's as it is now, and not as it was at the fork", async () => {
    const repo = branched({ [CARD]: card(), [CONFIG]: lax }, { [CARD]: broken() });
    expect((await check(repo)).report.passed).toBe(true);
    commitOnMain(repo, { [CONFIG]: {} });
    const { report } = await check(repo);
    expect([report.passed, report.configChanges]).toEqual([false, []]);
  });

  test('--config is taken as it is', async () => {
    const dir = tempDir();
    writeFiles(dir, { 'lax.json': lax });
    const { report } = await checkEdit({ [CARD]: card() }, { [CARD]: broken() }, { configFile: join(dir, 'lax.json') });
    expect(report.passed).toBe(true);
  });

  test('an invalid head config is an error', async () => {
    await expect(checkEdit({ [CARD]: card() }, { [CONFIG]: { card: [] } })).rejects.toThrow(/is not valid/);
  });

  test('with no title, release versioning reads the commit messages', async () => {
    const repo = branched({ [CARD]: card(), [CONFIG]: { versioning: 'release' } }, { [CARD]: broken() });
    expect((await check(repo)).report.passed).toBe(false);
    expect((await check(repo, { title: 'feat!: stop streaming' })).report.passed).toBe(true);
    repo.commit({}, 'feat!: stop streaming');
    expect((await check(repo)).report.passed).toBe(true);
    expect((await check(repo, { title: async () => 'fix: a typo' })).report.passed).toBe(false);
  });
});
