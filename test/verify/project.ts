import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { verify } from '../../src/features/verify/index.js';
import { billingCard, endpoint } from '../probe/agent.js';
import { TODAY } from '../support/cli.js';
import { tempDir, writeFiles } from '../support/git-repo.js';
import { WINDOWS } from '../support/platform.js';
import { TOKEN } from './agents.js';

export const START = `node "${fileURLToPath(new URL('started-agent.mjs', import.meta.url))}"`;

export const servedCard = (more = {}) => billingCard({ supportedInterfaces: [endpoint('@origin/a2a')], ...more });

/** A folder in which started-agent.mjs serves a card. */
export function agentProject(card = servedCard(), cwd = tempDir()) {
  const write = (files) => writeFiles(cwd, files);
  const read = (path) => readFileSync(join(cwd, path), 'utf8');
  write({ 'served.json': card });
  const run = ({ command = START, ...options } = {}) => {
    const start = { command, env: { ...process.env, AGENT_TOKEN: TOKEN } };
    return verify({ cwd, start, today: TODAY, headers: {}, allowedOrigins: [], ...options });
  };
  /** Those of its processes that still run. One that has ended but is not yet reaped does not. */
  function survivors() {
    const [program, args, row] = WINDOWS
      ? ['tasklist', ['/fo', 'csv', '/nh'], /^"[^"]*","(\d+)"/gm]
      : ['ps', ['-A', '-o', 'pid=', '-o', 'stat='], /^ *(\d+) +[^Z ]/gm];
    const running = Array.from(execFileSync(program, args, { encoding: 'utf8' }).matchAll(row), ([, pid]) => pid);
    return read('pids')
      .match(/\d+/g)
      .filter((pid) => running.includes(pid));
  }
  return { cwd, write, read, run, survivors };
}
