// Runs what the manual shows, with the built package.
import { execFile } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { parseConfig } from '../../src/core/policy/config.js';
import { CLI, runCli } from '../support/cli.js';
import { createRepo, GIT_ENV, link, removeTempDirs, tempDir, writeFiles } from '../support/git-repo.js';
import { blocks, nodesOf, PAGES } from './blocks.js';

afterAll(removeTempDirs);

const BASE = 'examples/billing-agent/.well-known/agent-card.json';
const card = readFileSync(BASE, 'utf8');

const run = (command, args, cwd) =>
  new Promise((done) => {
    execFile(command, args, { cwd, env: { ...GIT_ENV, TOKEN: 'a-made-up-value' } }, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, stdout, stderr }),
    );
  });

describe('commands', () => {
  const PROGRAM =
    /^(?:\$ )?(?:agent-card-guard|npx --yes --allow-git=all github:\w[\w-]*\/agent-card-guard#v1|node dist\/cli\/index\.js) /;
  const commands = blocks('sh', 'console').flatMap(({ place, code }) =>
    code
      .replaceAll('\\\n', '')
      .split('\n')
      .flatMap((line) => (PROGRAM.test(line) ? { place, line: line.replace(PROGRAM, '') } : [])),
  );
  const agent = createServer((_request, response) => response.setHeader('content-type', 'application/json').end(card));
  beforeAll(() => new Promise((listening) => agent.listen(0, '127.0.0.1', listening)));
  afterAll(() => agent.close());

  test('every command of the program is shown', async () => {
    const listed = [...(await runCli(['--help'])).stdout.matchAll(/^ {2}([a-z]+) {2,}/gm)].map(([, name]) => name);
    expect(new Set(commands.map(({ line }) => line.split(' ')[0]))).toEqual(new Set(listed));
  });

  test.concurrent.each(commands)('$place: $line', async ({ line: shown }) => {
    // `verify` needs an agent that answers, so the SDK example stands in for a deployed one.
    const line = shown.replace(/^verify https:\S+/, "verify --start 'node examples/sdk-agent/server.mjs'");
    const repo = createRepo({ '.well-known/agent-card.json': card });
    repo.git('tag', 'v1.4.2');
    repo.git('update-ref', 'refs/remotes/origin/main', 'HEAD');
    repo.branch('feature');
    repo.write({ 'keys.json': generateKeyPairSync('ed25519').publicKey.export({ format: 'jwk' }) });
    if (line.includes('examples/')) repo.write({ examples: link(resolve('examples')) });
    const origin = `http://127.0.0.1:${agent.address().port}`;
    const local = line.replace(/https?:\/\/[^/\s']+/g, origin);
    if (/^watch|^pin .*--remove/.test(line)) await runCli(['pin', origin], { cwd: repo.dir });
    const { status, stdout, stderr } = await run('sh', ['-c', `"$0" "$1" ${local}`, process.execPath, CLI], repo.dir);
    expect(status, stdout + stderr).toBe(Number(/# exits (\d)$/.exec(line)?.[1] ?? 0));
  });
});

describe('programs', () => {
  function project(code) {
    const dir = tempDir();
    cpSync('examples', join(dir, 'examples'), { recursive: true });
    writeFiles(dir, { 'main.mjs': code, 'node_modules/agent-card-guard': link(resolve('.')) });
    return dir;
  }
  const programs = blocks('js').filter(({ code }) => code.includes("from 'agent-card-guard'"));

  test.each(programs)('$place prints what its comments say', async ({ code }) => {
    const { status, stdout, stderr } = await run(process.execPath, ['main.mjs'], project(code));
    expect(status, stdout + stderr).toBe(0);
    for (const [, printed] of code.matchAll(/^console\.log.*\n\/\/ (.*)/gm)) expect(stdout).toContain(printed);
  });

  test("the handlers' test fails once a handler takes less than the card allows", async () => {
    const dir = project(programs.find(({ code }) => code.includes('handlers.mjs')).code);
    const path = 'examples/billing-agent/handlers.mjs';
    writeFiles(dir, { [path]: readFileSync(path, 'utf8').replace('5000', '50') });
    const { status, stdout } = await run(process.execPath, ['main.mjs'], dir);
    expect([status, stdout]).toEqual([1, expect.stringContaining('at most 50')]);
  });
});

// A requests file is checked by verify's own tests.
test.each(blocks('jsonc').filter(({ code }) => !/^ {2}"requests"/m.test(code)))(
  '$place is a valid config',
  ({ code, place }) => {
    expect(Object.keys(parseConfig(code, place))).not.toEqual([]);
  },
);

test.each(blocks('yaml'))('$place is YAML, and gives the Action only inputs that it has', ({ code }) => {
  const unknown = [];
  parseYaml(code, (_key, value) => {
    const folder = /agent-card-guard(.*)@/.exec(value?.uses ?? '')?.[1];
    const known = folder === undefined ? value?.with : parseYaml(readFileSync(`.${folder}/action.yml`, 'utf8')).inputs;
    unknown.push(...Object.keys(value?.with ?? {}).filter((name) => !(name in known)));
    return value;
  });
  expect(unknown).toEqual([]);
});

test("the README's comment is the real one", async () => {
  const [before, after] = ['card', 'card_next'].map((name) => readFileSync(`examples/python-agent/${name}.py`, 'utf8'));
  for (const line of blocks('diff')[0].code.split('\n'))
    expect(line.startsWith('+') ? after : before).toContain(line.slice(1));
  const repo = createRepo({ 'card.py': before });
  repo.write({ 'card.py': after });
  const { stdout } = await runCli(['check', '--format', 'markdown', '--today', '2027-01-04'], { cwd: repo.dir });
  const shown = readFileSync('README.md', 'utf8').match(/^> .*/gm);
  expect(shown.length).toBeGreaterThan(4);
  for (const line of shown) expect(stdout).toContain(line.slice(2));
});

test.each(PAGES)('%s has a title and something under it', (page) => {
  expect(nodesOf(page, 'heading')[0]?.depth).toBe(1);
  expect(nodesOf(page, 'paragraph')).not.toEqual([]);
});

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const anchorsOf = (path) =>
    nodesOf(path, 'heading').map(({ children }) =>
      children
        .map(({ value }) => value)
        .join('')
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = nodesOf(page, 'link')
    .map(({ url }) => url)
    .filter((url) => !url.startsWith('https://'))
    .filter((url) => {
      const [file, anchor] = url.split('#');
      const path = file ? join(dirname(page), file) : page;
      return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
    });
  expect(broken).toEqual([]);
});
