import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { runCli, TODAY } from '../support/cli.js';
import { removeTempDirs, tempDir, writeFiles } from '../support/git-repo.js';
import { card, skill } from '../support/github-cards.js';
import { closeUpstreams, LOCK } from '../support/upstream.js';

afterAll(async () => {
  await closeUpstreams();
  removeTempDirs();
});

/** The billing card with `refund` changed, and with a successor for it. */
export const withRefund = (fields, cardFields = {}) =>
  card({ skills: [...(fields ? [skill('refund', fields)] : []), skill('refund-v2'), skill('invoice')], ...cardFields });

/** A repository that calls other agents. `run` is how its commands are run. */
export function caller(files = {}, run = runCli) {
  const cwd = tempDir();
  writeFiles(cwd, { '.git/HEAD': '', ...files });
  const lockText = () => readFileSync(join(cwd, LOCK), 'utf8');
  return {
    cwd,
    lockText,
    pins: () => JSON.parse(lockText()).pins,
    pin: (args, env = {}) => run(['pin', ...args], { cwd, env }),
    watch: (args = [], env = {}) => run(['watch', '--today', TODAY, ...args], { cwd, env }),
  };
}
