import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterAll, onTestFinished, vi } from 'vitest';
import { checkEvent, checkWorkingTree } from '../../src/features/check/index.js';
import { createRepo, GIT_ENV, pullRequest, tempDir } from '../support/git-repo.js';
import { serveGit, TOKEN } from '../support/git-server.js';

Object.assign(process.env, GIT_ENV);

export const TODAY = '2027-01-15';
export const CARD = '.well-known/agent-card.json';
export const CONFIG = '.github/agent-card-guard.json';

export const skill = (id, more = {}) => ({
  id,
  name: id,
  description: `Does the work called ${id} for one order and answers with its outcome.`,
  tags: [id],
  ...more,
});

export const card = (more = {}) => ({
  protocolVersion: '0.3.0',
  name: 'billing',
  version: '1.0.0',
  description: 'Handles refunds and invoices.',
  url: 'https://billing.acme.dev/a2a',
  preferredTransport: 'JSONRPC',
  capabilities: { streaming: true },
  defaultInputModes: ['text/plain'],
  defaultOutputModes: ['text/plain'],
  securitySchemes: { key: { type: 'apiKey', in: 'header', name: 'X-Key' } },
  security: [{ key: [] }],
  skills: [skill('refund')],
  ...more,
});

/** `card` with streaming turned off: a break that a major bump alone clears. */
export const broken = (more = {}) => card({ capabilities: { streaming: false }, ...more });

export const cardWithSchema = (ref) => card({ skills: [skill('refund', { inputSchema: { $ref: ref } })] });
export const atMost = (maximum) => ({ type: 'object', properties: { amount: { type: 'number', maximum } } });

/** "path status bump" for each card. */
export const outline = ({ report }) => report.cards.map((one) => `${one.path} ${one.status} ${one.requiredBump}`);
export const rulesOf = ({ report }) =>
  [...report.cards, report].flatMap(({ problems }) => problems.map(({ rule }) => rule));

export const check = (repo, options = {}) => checkWorkingTree({ cwd: repo.dir, today: TODAY, ...options });

/** Commits `before`, writes `after` over it and checks the working tree. */
export function checkEdit(before, after, options = {}) {
  const repo = createRepo(before);
  repo.write(after);
  return check(repo, options);
}

/** A repository in which the branch `feature` turns `before` into `after`. */
export function branched(before, after) {
  const repo = createRepo(before);
  repo.branch('feature');
  repo.commit(after);
  return repo;
}

export function commitOnMain(repo, files) {
  repo.switchTo('main');
  repo.commit(files);
  repo.switchTo('feature');
}

const servers = [];
// Not after each test, which cannot be told apart when several run at once.
afterAll(() => Promise.all(servers.splice(0).map((server) => server.close())));

export async function serve(repo, options = {}) {
  const server = await serveGit(repo, options);
  servers.push(server);
  return server;
}

export const runEvent = (server, commits, options = {}) =>
  checkEvent({ today: TODAY, remote: { url: server.url, token: TOKEN }, workspace: tempDir(), commits, ...options });

export const pullEvent = (repo, more = {}) => ({ event: 'pull_request', ...pullRequest(repo), ...more });

export const runPull = async (repo, options = {}) => runEvent(await serve(repo), pullEvent(repo), options);

/** A digest of every file under a folder, `.git` included. */
export function digest(dir) {
  const hash = createHash('sha256');
  for (const entry of readdirSync(dir, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    hash.update(path).update(entry.isFile() ? readFileSync(path) : '');
  }
  return hash.digest('hex');
}

export function stubEnv(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
}

/** Puts a `git` on the PATH that notes its arguments. The result lists the calls since it was last asked. */
export function recordGit() {
  const dir = tempDir();
  const log = join(dir, 'calls');
  const real = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim();
  writeFileSync(join(dir, 'git'), `#!/bin/sh\necho "$*" >> '${log}'\nexec '${real}' "$@"\n`, { mode: 0o755 });
  writeFileSync(log, '');
  stubEnv({ PATH: `${dir}${delimiter}${process.env.PATH}` });
  return () => {
    const calls = readFileSync(log, 'utf8').split('\n').filter(Boolean);
    writeFileSync(log, '');
    return calls;
  };
}

export const manyCards = (count, make) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`agents/${n}/agent.json`, make({ name: `agent-${n}` })]));
