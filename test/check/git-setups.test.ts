import { createHash } from 'node:crypto';
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { createRepo, removeTempDirs, repoAt, tempDir, writeFiles } from '../support/git-repo.js';
import {
  atMost,
  branched,
  broken,
  CARD,
  CONFIG,
  card,
  cardWithSchema,
  check,
  checkEdit,
  commitOnMain,
  outline,
  rulesOf,
  runPull,
  stubEnv,
} from './helpers.js';

afterAll(removeTempDirs);

function useGlobalConfig(text) {
  const home = tempDir();
  writeFiles(home, { config: text });
  stubEnv({ GIT_CONFIG_GLOBAL: join(home, 'config') });
}

/** The working tree's result and the pull request's, which must agree. */
const bothWays = async (repo, read) => [read(await check(repo)), read(await runPull(repo))];

test("settings that change git's output change no verdict", async () => {
  const moved = { 'é/agent.json': null, 'ü/agent.json': broken({ name: 'payments' }) };
  const repo = branched({ 'é/agent.json': card() }, moved);
  useGlobalConfig(`
    [color]
      ui = always
    [core]
      abbrev = 4
      autocrlf = true
      quotePath = true
    [diff]
      orderFile = missing
      external = false
      noprefix = true
      relative = true
      renames = copies
      renameLimit = 1
    [fetch]
      fsckObjects = true
      prune = true
    [protocol]
      version = 0
    [safe]
      bareRepository = explicit
  `);
  expect(await bothWays(repo, outline)).toEqual(Array(2).fill(['ü/agent.json moved major']));
});

test('a `git` in the checkout is never run, though Windows would look there first', async () => {
  const repo = branched({ [CARD]: card() }, { [CARD]: broken(), git: '#!/bin/sh\nexit 3\n' });
  chmodSync(join(repo.dir, 'git'), 0o755);
  stubEnv({ PATH: `.${delimiter}${process.env.PATH}` });
  expect(outline(await check(repo))).toEqual([`${CARD} changed major`]);
});

test("a linked worktree on a detached HEAD is checked like any other, also from a hook's subfolder", async () => {
  const repo = branched({ [CARD]: card() }, { [CARD]: broken() });
  const dir = tempDir();
  repo.git('worktree', 'add', '--quiet', '--detach', dir, 'feature');
  expect(outline(await check({ dir }))).toEqual([`${CARD} changed major`]);
  stubEnv({ GIT_DIR: repoAt(dir).git('rev-parse', '--absolute-git-dir') });
  expect(outline(await check({ dir: join(dir, '.well-known') }))).toEqual([`${CARD} changed major`]);
});

test('a card that the base branch has named since the fork is guarded', async () => {
  const repo = branched({ 'x/c.json': card() }, { 'x/c.json': broken() });
  commitOnMain(repo, { [CONFIG]: { cards: ['x/c.json'] } });
  expect(await bothWays(repo, outline)).toEqual(Array(2).fill(['x/c.json changed major']));
});

test('a card written over another file, and not staged, is a move', async () => {
  const checked = await checkEdit({ 'agent.json': card(), 'x.json': {} }, { 'agent.json': null, 'x.json': broken() });
  expect(outline(checked)).toEqual(['x.json moved major']);
});

test.runIf(process.platform === 'linux')('a name that is not UTF-8 is no deletion', async () => {
  const repo = createRepo();
  const inRepo = (path) => Buffer.concat([Buffer.from(repo.dir), Buffer.from(path, 'latin1')]);
  mkdirSync(inRepo('/caf\xe9'));
  writeFileSync(inRepo('/caf\xe9/agent.json'), JSON.stringify(card()));
  repo.commit();
  await expect(check(repo)).rejects.toThrow('its name is not UTF-8');
});

test('a submodule that holds a schema of the card gets a warning when it moves, and only then', async () => {
  const repo = createRepo();
  const [contracts, other] = ['contracts', 'other'].map((name) => {
    repo.git('init', '--quiet', name);
    const submodule = repoAt(join(repo.dir, name));
    submodule.commit({ 'refund.json': atMost(9) });
    return submodule;
  });
  const modules = '[submodule "contracts"]\n\tpath = contracts\n\turl = ./contracts\n\tignore = all\n';
  repo.commit({ [CARD]: cardWithSchema('../contracts/refund.json'), '.gitmodules': modules });
  repo.branch('feature');
  other.commit({ 'refund.json': atMost(5) });
  repo.commit();
  expect(outline(await check(repo))).toEqual([]);
  repo.git('update-index', '--cacheinfo', `160000,${contracts.commit({ 'refund.json': atMost(5) })},contracts`);
  repo.commit();
  expect(await bothWays(repo, rulesOf)).toEqual(Array(2).fill(expect.arrayContaining(['submodule-not-read'])));
});

describe('Git LFS', () => {
  const text = JSON.stringify(card());
  const pointerTo = (content) =>
    `version https://git-lfs.github.com/spec/v1\noid sha256:${createHash('sha256').update(content).digest('hex')}\nsize ${content.length}\n`;

  test('a pointer in the base never makes a changed card new', async () => {
    for (const head of [broken(), pointerTo(JSON.stringify(broken()))]) {
      await expect(checkEdit({ [CARD]: pointerTo(text) }, { [CARD]: head })).rejects.toThrow('kept in Git LFS');
    }
  });

  test('the file that a pointer stands for is no change', async () => {
    expect(outline(await checkEdit({ [CARD]: pointerTo(text) }, { [CARD]: text }))).toEqual([]);
  });

  test('a copy for `card-command` downloads nothing', async () => {
    const files = { 'c.txt': text, 'logo.png': pointerTo('logo'), '.gitattributes': '*.png filter=lfs\n' };
    const repo = branched(files, { 'c.txt': broken() });
    // It fails as Git LFS does with no remote, and heeds the same variable.
    useGlobalConfig(
      '[filter "lfs"]\n\trequired = true\n\tclean = cat\n\tsmudge = test x$GIT_LFS_SKIP_SMUDGE = x1 && cat\n',
    );
    expect((await runPull(repo, { built: { command: 'cat c.txt' } })).report.requiredBump).toBe('major');
  });
});
