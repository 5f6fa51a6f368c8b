import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCli } from '../support/cli.js';
import { createRepo, GIT_ENV, tempDir } from '../support/git-repo.js';

export const CARD = '.well-known/agent-card.json';
export const SECRET = ['ghp', 'k3Jq9'.repeat(8)].join('_');

export const skill = (id, more = {}) => ({
  id,
  name: id,
  description: `Does the ${id} of one parcel.`,
  tags: ['parcel'],
  ...more,
});

/** A sound card. Skills are ids or objects. */
export const agent = (version, { skills = ['book'], streaming = true, ...more } = {}) => ({
  name: 'parcel-agent',
  description: 'Books and tracks parcels.',
  version,
  protocolVersion: '0.3.0',
  preferredTransport: 'JSONRPC',
  url: 'https://parcels.shop.internal/a2a',
  capabilities: { streaming },
  defaultInputModes: ['text/plain'],
  defaultOutputModes: ['text/plain'],
  skills: skills.map((one) => (typeof one === 'string' ? skill(one) : one)),
  ...more,
});

/** A repository with one commit for each set of files. */
export function repoWith(...commits) {
  const repo = createRepo();
  for (const files of commits) repo.commit(files);
  return repo;
}

export const atCard = (...cards) => cards.map((card) => ({ [CARD]: card }));

export function commitOn(repo, date, files) {
  repo.commit(files);
  const env = { ...GIT_ENV, GIT_COMMITTER_DATE: date };
  execFileSync('git', ['commit', '--quiet', '--amend', '--no-edit'], { cwd: repo.dir, env });
}

export function shallowClone(repo, depth) {
  const dir = tempDir();
  repo.git('clone', '--quiet', `--depth=${depth}`, `file://${repo.dir}`, dir);
  return { dir };
}

export async function countGitProcesses(repo, args) {
  const trace = join(tempDir(), 'trace');
  const { status, stderr } = await runCli(args, { cwd: repo.dir, env: { GIT_TRACE: trace } });
  if (status !== 0) throw new Error(stderr);
  return readFileSync(trace, 'utf8').match(/built-in: git/g).length;
}
