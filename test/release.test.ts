import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { createRepo, removeTempDirs } from './support/git-repo.js';

afterAll(removeTempDirs);

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

test('a release is refused until one script has named its owner everywhere', () => {
  const files = ['package.json', 'README.md', 'CHANGELOG.md', 'src/features/init/workflow.ts'];
  const { dir } = createRepo(Object.fromEntries(files.map((file) => [file, readFileSync(file)])));
  const run = (script, args, tag = `v${version}`) =>
    spawnSync(process.execPath, [resolve('scripts', script), ...args], {
      cwd: dir,
      encoding: 'utf8',
      env: { ...process.env, GITHUB_REF_NAME: tag, GITHUB_REPOSITORY: 'acme-agents/agent-card-guard' },
    });

  expect(run('check-release.mjs', [])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('set-owner.mjs acme-agents'),
  });
  expect(run('set-owner.mjs', ['not a name']).status).toBe(2);
  expect(run('set-owner.mjs', ['acme-agents']).status).toBe(0);
  expect(readFileSync(join(dir, files[3]), 'utf8')).toContain('uses: acme-agents/agent-card-guard@v1');
  expect(run('check-release.mjs', [])).toMatchObject({ status: 0, stderr: '' });
  expect(run('check-release.mjs', [], 'v0.0.1').stderr).toContain('The tag is v0.0.1');
});
