// Cards made to be costly get an answer from the built CLI within a small heap. The time-out only catches a hang.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { COSTLY } from '../bench/costly-cards.mjs';

const cwd = mkdtempSync(join(tmpdir(), 'card-limits-'));
afterAll(() => rmSync(cwd, { recursive: true }));

test.each(Object.entries(COSTLY))('%s', (_name, { card, status, says }) => {
  writeFileSync(join(cwd, 'old.json'), card('old'));
  writeFileSync(join(cwd, 'new.json'), card('new'));
  const args = ['--max-old-space-size=512', resolve('dist/cli/index.js'), 'diff', 'old.json', 'new.json'];
  const result = spawnSync(process.execPath, args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 28, timeout: 55_000 });
  expect([result.status, says.test(result.stdout + result.stderr)]).toEqual([status, true]);
});
