import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { parse } from 'yaml';
import { runCli } from '../support/cli.js';
import { createRepo, link, removeTempDirs } from '../support/git-repo.js';
import { GENERATED_AGENT, pythonAgent, pythonMain } from '../support/python-agent.js';

afterAll(removeTempDirs);

const WORKFLOW = '.github/workflows/agent-card-guard.yml';

it("writes the workflow in the repository's top folder", async () => {
  const { dir } = createRepo({ 'src/index.js': '' });
  expect((await runCli(['init'], { cwd: join(dir, 'src') })).status).toBe(0);
  expect(parse(readFileSync(join(dir, WORKFLOW), 'utf8'))).toEqual({
    name: 'Agent card',
    on: { pull_request: { types: ['opened', 'synchronize', 'reopened', 'edited'] }, merge_group: null },
    permissions: { contents: 'read', 'pull-requests': 'write' },
    jobs: { 'agent-card': { 'runs-on': 'ubuntu-latest', steps: [{ uses: 'OWNER/agent-card-guard@v1' }] } },
  });
});

it('overwrites nothing', async () => {
  const { dir } = createRepo({ [WORKFLOW]: 'name: Mine\n' });
  expect(await runCli(['init'], { cwd: dir })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('already exists'),
  });
  expect(readFileSync(join(dir, WORKFLOW), 'utf8')).toBe('name: Mine\n');
});

it('does not write through a dangling link', async () => {
  const { dir } = createRepo({ [WORKFLOW]: link('../../elsewhere.yml') });
  await runCli(['init'], { cwd: dir });
  expect(existsSync(join(dir, 'elsewhere.yml'))).toBe(false);
});

it('says why it cannot write', async () => {
  const { dir } = createRepo({ '.github': 'a file' });
  expect(await runCli(['init'], { cwd: dir })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Could not write'),
  });
});

it('says what it will guard, what it cannot, and what history would have been blocked for', async () => {
  const repo = createRepo({ ...pythonAgent(), 'search/agent.py': GENERATED_AGENT });
  const commit = repo.commit({ 'app/main.py': pythonMain({ streaming: 'False' }) });
  const { status, stdout } = await runCli(['init', '--watch'], { cwd: repo.dir });
  expect(status).toBe(0);
  expect(stdout).toMatch(/Guarded: 1 card\n {2}app\/main.py:4 {2}`billing`/);
  expect(stdout).toContain("verify --start 'COMMAND' --card search/agent-card.json --update");
  expect(stdout).toMatch(new RegExp(`1 of 1 change .* blocked\n.*${commit.slice(0, 7)}.*streaming`));
  const watch = parse(readFileSync(join(repo.dir, '.github/workflows/agent-card-watch.yml'), 'utf8'));
  expect(watch.permissions.issues).toBe('write');
});

it('gives the cards and the next step before it replays the history', async () => {
  const repo = createRepo({ ...pythonAgent(), 'search/agent.py': GENERATED_AGENT });
  const { stdout } = await runCli(['init'], { cwd: repo.dir });
  expect(stdout).toMatch(/Guarded: .*in CI too, without `--update`.*Next: .*Replaying the history.*History: /s);
});

it.each([
  ['nothing', { 'a.txt': '' }, 'pin URL', 1],
  ['only a generated card', { 'agent.py': GENERATED_AGENT }, 'write the snapshot first', 1],
  ['only pins', { '.github/agent-card-guard.lock.json': '{ "lockVersion": 1, "pins": [] }' }, 'passes with no card', 0],
])('says what comes next in a repository with %s', async (_, files, said, status) => {
  const { dir } = createRepo(files);
  expect((await runCli(['init'], { cwd: dir })).stdout).toContain(said);
  expect((await runCli(['validate'], { cwd: dir })).status).toBe(status);
});

it('keeps the workflow, and says why, when the config is bad', async () => {
  const { dir } = createRepo({ '.github/agent-card-guard.json': '{ "cardz": [] }' });
  expect(await runCli(['init'], { cwd: dir })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Wrote .*could not be listed.*cardz/s),
  });
});
