// Workspaces as actions/checkout leaves them.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { createRepo, GIT_ENV, tempDir } from './git-repo.js';
import { basicCredentials } from './git-server.js';

/** Checks out a commit from a `serveGit` server and returns the folder. `depth: 0` fetches all history and tags. */
export async function checkout(
  server,
  commit,
  { depth = 1, persistCredentials = true, blobless = false, sparse = undefined } = {},
) {
  const { dir, git } = createRepo();
  const online = (...args) => promisify(execFile)('git', args, { cwd: dir, env: GIT_ENV });
  const header = `http.${new URL(server.url).origin}/.extraheader`;
  git('remote', 'add', 'origin', server.url);
  git('config', header, `AUTHORIZATION: basic ${basicCredentials(server.token)}`);
  const extent = depth ? ['--no-tags', `--depth=${depth}`] : ['--tags'];
  const branches = depth ? [] : ['+refs/heads/*:refs/remotes/origin/*'];
  const filter = blobless || sparse ? ['--filter=blob:none'] : [];
  await online('fetch', ...extent, ...filter, 'origin', ...branches, commit);
  if (sparse) git('sparse-checkout', 'set', ...sparse);
  await online('checkout', '--force', '--detach', commit);
  if (!persistCredentials) git('config', '--unset', header);
  return dir;
}

/** Each kind of workspace that a pull request's job may have: `await CHECKOUTS[kind](server, pullRequest(repo))`. */
export const CHECKOUTS = {
  none: async () => tempDir(),
  default: (server, pull) => checkout(server, pull.merge),
  'no credentials': (server, pull) => checkout(server, pull.merge, { persistCredentials: false }),
  head: (server, pull) => checkout(server, pull.head),
  base: (server, pull) => checkout(server, pull.base),
  full: (server, pull) => checkout(server, pull.merge, { depth: 0 }),
  blobless: (server, pull) => checkout(server, pull.merge, { depth: 0, blobless: true, persistCredentials: false }),
  sparse: (server, pull) => checkout(server, pull.merge, { sparse: ['elsewhere'] }),
};
