import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { SUNSET } from '../edit/cards.js';
import { runHere } from '../edit/in-process.js';
import { agentIn, LANGUAGES } from '../edit/languages.js';
import { runCli, TODAY } from '../support/cli.js';
import { createRepo, removeTempDirs, tempDir, writeFiles } from '../support/git-repo.js';
import { pythonMain, pythonSkills } from '../support/python-agent.js';

afterAll(removeTempDirs);

const RETIRED = ['deprecated', `sunset:${SUNSET}`];
const CONFIG = '.github/agent-card-guard.json';

function at(dir, start = runHere) {
  const read = (path) => readFileSync(join(dir, path), 'utf8');
  return {
    read,
    run: (command, ...args) => start([command, '--today', TODAY, ...args], { cwd: dir }),
    holds: (files) => expect(Object.fromEntries(Object.keys(files).map((path) => [path, read(path)]))).toEqual(files),
  };
}

function change(base, head = {}, start = runHere) {
  const repo = createRepo(base);
  repo.write(head);
  return { ...repo, ...at(repo.dir, start) };
}

test.each(Object.keys(LANGUAGES))(
  'a card in %s is deprecated, listed and bumped in its own spelling',
  async (language) => {
    const { run, holds, write } = change(agentIn(language));
    const skills = { refund: ['pay'], export: ['books', ...RETIRED, 'replaced-by:refund'] };
    expect(await run('deprecate', 'export', '--replaced-by', 'refund')).toMatchObject({ status: 0, stderr: '' });
    holds(agentIn(language, { version: '1.5.0', skills }));
    expect((await run('sunsets', '--format', 'json')).json.sunsets).toMatchObject([
      { skill: 'export', sunset: SUNSET, replacedBy: 'refund', line: expect.any(Number) },
    ]);
    write(agentIn(language, { streaming: false, skills: { refund: ['pay', 'deprecated'], export: ['books'] } }));
    expect((await run('fix')).status).toBe(0);
    holds(
      agentIn(language, {
        version: '2.0.0',
        streaming: false,
        skills: { refund: ['pay', ...RETIRED], export: ['books'] },
      }),
    );
  },
);

test('--agent tags every skill, outside git too, and a skill that has a day keeps it', async () => {
  const dir = tempDir();
  const dated = ['books', 'deprecated', 'sunset:2027-03-01'];
  writeFiles(dir, agentIn('python', { skills: { refund: ['pay'], export: dated } }));
  const { run, holds } = at(dir);
  expect((await run('deprecate', '--agent')).status).toBe(0);
  holds(agentIn('python', { version: '1.5.0', skills: { refund: ['pay', ...RETIRED], export: dated } }));
  expect((await run('deprecate', '--agent')).stdout).toContain('Nothing to change');
  expect(await run('resolve', 'billing')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is deprecated'),
  });
});

test('a skill that was removed is left to a person, with its place in the base', async () => {
  const head = agentIn('python', { skills: { refund: ['pay'] } });
  const { run, holds } = change(agentIn('python'), head, runCli);
  const { status, stdout } = await run('fix');
  expect([status, stdout]).toEqual([1, expect.stringContaining('the base has it at `app/main.py:10`')]);
  holds({ 'app/main.py': head['app/main.py'] });
});

test('check points to fix only where that can write something', async () => {
  const { run, write } = change(agentIn('python'), agentIn('python', { streaming: false }));
  expect((await run('check')).stdout).toContain('agent-card-guard fix');
  write({ 'app/main.py': null });
  expect(await run('check')).toMatchObject({ status: 1, stdout: expect.not.stringContaining('agent-card-guard fix') });
});

test('a card inside a YAML file is edited and followed there', async () => {
  const nested = (more) => ({
    'application.yml': `server:\n  card:\n${agentIn('yaml', more)['agent-card.yaml'].replace(/^(?=.)/gm, '    ')}`,
  });
  const { run, holds } = change({ ...nested(), [CONFIG]: { cards: ['application.yml#/server/card'] } });
  expect((await run('deprecate', 'export')).status).toBe(0);
  expect((await run('deprecate', 'refund', '--card', 'application.yml#/server/card')).status).toBe(0);
  holds(nested({ version: '1.5.0', skills: { refund: ['pay', ...RETIRED], export: ['books', ...RETIRED] } }));
  expect((await run('changelog', 'application.yml')).stdout).toContain('`application.yml#/server/card`: 2 releases');
});

test('a dry run prints the diff of the file that holds the version', async () => {
  const head = agentIn('python', { streaming: false });
  const { run, holds } = change(agentIn('python'), head);
  expect((await run('fix', '--dry-run')).stdout).toMatch(/^\+\+\+ b\/app\/version.py$.*^\+VERSION = '2.0.0'$/ms);
  holds(head);
});

describe('what several cards share', () => {
  const two = (a, b, skills = pythonSkills('refund'), version = '1.0.0') => ({
    'main.py': `V = "${version}"\n${pythonMain({ name: 'a', version: 'V', ...a }, { name: 'b', version: 'V', variable: 'other', ...b })}`,
    'skills.py': skills,
  });
  const QUIET = { streaming: 'False' };

  test('a version is not raised for a card that needs no bump', async () => {
    const { run, holds } = change(two(), two(QUIET));
    const { status, stdout } = await run('fix');
    expect([status, stdout]).toEqual([1, expect.stringContaining('would change `main.py#b` too')]);
    holds(two(QUIET));
  });

  test('a version that both need is raised once, to the higher', async () => {
    const { run, holds } = change(two({}, QUIET), two(QUIET, {}));
    expect((await run('fix')).status).toBe(0);
    holds(two(QUIET, {}, undefined, '2.0.0'));
  });

  test('a refused edit does not hold back the others', async () => {
    const all = (a, c) => ({ ...two(a), ...agentIn('go', c) });
    const { run, holds } = change(all(), all(QUIET, { streaming: false }));
    expect((await run('fix')).status).toBe(1);
    holds(all(QUIET, { streaming: false, version: '2.0.0' }));
  });

  test("a skill is not deprecated in another agent's card too", async () => {
    const { run, holds } = change(two());
    expect((await run('deprecate', 'refund')).stderr).toContain('`main.py#a` and `main.py#b`. Choose one');
    expect(await run('deprecate', 'refund', '--card', 'main.py#a')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('would change `main.py#b` too'),
    });
    expect((await run('deprecate', 'refund', '--card', 'main.py#c')).stderr).toContain('has no card `c`');
    holds(two());
  });

  test('`path#name` chooses a card, and a bump that cannot be made is left with its reason', async () => {
    const { run, read } = change(two({}, { skills: '[]' }));
    const { status, stdout } = await run('deprecate', '--agent', '--card', 'main.py#a');
    expect([status, stdout]).toEqual([0, expect.stringMatching(/Left for you.*1\.1\.0.*`main.py#b` too/s)]);
    expect(read('skills.py')).toContain(`["refund", "deprecated", "sunset:${SUNSET}"]`);
  });
});

test('a version that is also part of the address is left as it is', async () => {
  const files = (streaming) => ({
    'skills.py': pythonSkills('refund'),
    'main.py': `V = "1.0.0"\n${pythonMain({ version: 'V', streaming })}`.replace(
      '"https://billing.acme.dev/a2a"',
      'f"https://billing.acme.dev/{V}"',
    ),
  });
  const { run, holds } = change(files('True'), files('False'));
  expect((await run('fix')).stdout).toContain('would change more in the card than that');
  holds(files('False'));
});

test('the file that `versionFrom` names is bumped in place of a stamped version', async () => {
  const files = (streaming, version) => ({
    'main.py': `import os\n${pythonMain({ version: 'os.environ["V"]', streaming })}`,
    'skills.py': pythonSkills('refund'),
    'pyproject.toml': `[project]\nname = "billing"\nversion = '${version}'\n`,
  });
  const { run, holds } = change(
    { ...files('True', '1.0.0'), [CONFIG]: { versionFrom: 'pyproject.toml' } },
    files('False', '1.0.0'),
  );
  expect((await run('fix')).status).toBe(0);
  holds(files('False', '2.0.0'));
});
