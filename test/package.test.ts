// The package as users get it: installed outside the checkout, with none of our node_modules.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

const scratch = mkdtempSync(join(tmpdir(), 'card-package-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const run = (cwd, command, ...args) =>
  execFileSync(command, args, {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
    shell: command === 'npm' && process.platform === 'win32',
  });

const SOURCES = {
  'npm pack': () => join(scratch, run('.', 'npm', 'pack', '--silent', '--pack-destination', scratch).trim()),
  'a git URL': () => {
    const origin = join(scratch, 'origin');
    for (const path of ['package.json', 'config.schema.json', 'dist'])
      cpSync(path, join(origin, path), { recursive: true });
    const git = (...args) => run(origin, 'git', '-c', 'user.name=test', '-c', 'user.email=test@shop.test', ...args);
    git('init');
    git('add', '.');
    git('commit', '-m', 'Release');
    return `git+${pathToFileURL(origin)}`;
  },
};

const PROGRAM = `import { type CardReport, checkCard, compareSchemas } from 'agent-card-guard';

const report: CardReport = checkCard({ head: '{}', config: { versioning: 'release' } });
const verdict: 'compatible' | 'breaking' | 'unknown' = compareSchemas({}, { pattern: '^a' }, { direction: 'input' }).verdict;
// @ts-expect-error The types are real, not any.
report.requiredBump satisfies number;
console.log(report.passed, verdict);
`;

describe.each(Object.keys(SOURCES))('installed from %s', (source) => {
  const project = join(scratch, source.replaceAll(' ', '-'));
  const installed = join(project, 'node_modules/agent-card-guard');

  beforeAll(() => {
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    run(project, 'npm', 'install', '--offline', '--no-audit', '--no-fund', SOURCES[source]());
  });

  test('the command blocks the break in the examples', () => {
    const cards = ['examples/billing-agent/.well-known/agent-card.json', 'examples/billing-agent-next.json'].map(
      (path) => resolve(path),
    );
    const bin = join(project, 'node_modules/.bin/agent-card-guard');
    const { status, stdout } = spawnSync(bin, ['diff', ...cards], {
      encoding: 'utf8',
      cwd: project,
      shell: process.platform === 'win32',
    });
    expect([status, stdout]).toEqual([1, expect.stringContaining('2.0.0')]);
  });

  test('a strict TypeScript program imports the library', () => {
    writeFileSync(join(project, 'main.ts'), PROGRAM);
    run(
      project,
      process.execPath,
      resolve('node_modules/typescript/bin/tsc'),
      '--strict',
      '--module',
      'nodenext',
      'main.ts',
    );
    expect(run(project, process.execPath, 'main.js')).toBe('false breaking\n');
  });

  test.each([
    ['node', 'esm', 'bundle.mjs'],
    ['node', 'cjs', 'bundle.cjs'],
  ])('the library runs once bundled for %s as %s', (platform, format, name) => {
    const stdin = { contents: PROGRAM, loader: 'ts', resolveDir: project };
    buildSync({ stdin, bundle: true, platform, format, outfile: join(scratch, name) });
    expect(run(scratch, process.execPath, name)).toBe('false breaking\n');
  });

  test("it holds the config's schema and the licences of what is bundled", () => {
    expect(existsSync(join(installed, 'config.schema.json'))).toBe(true);
    expect(readFileSync(join(installed, 'dist/licenses.txt'), 'utf8')).toMatch(/^semver$/m);
  });
});
