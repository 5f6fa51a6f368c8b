// Real repositories in temporary folders. Test files call `afterAll(removeTempDirs)`.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Git with an identity, and with none of the machine's own settings. Extra certificates slow each start of Node. */
export const GIT_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^GIT_|_proxy$|^NODE_EXTRA_CA_CERTS$/i.test(name)),
  ),
  GIT_CONFIG_GLOBAL: fileURLToPath(new URL('gitconfig', import.meta.url)),
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_TERMINAL_PROMPT: '0',
  GIT_AUTHOR_NAME: 'Test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'Test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
};

const made = [];

export function tempDir() {
  // The native form spells out a short name on Windows, such as RUNNER~1, as git does.
  made.push(realpathSync.native(mkdtempSync(join(tmpdir(), 'card-guard-test-'))));
  return made.at(-1);
}

export function removeTempDirs() {
  for (const dir of made.splice(0)) rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
}

const LINK = Symbol('link');

/** A file value that makes a symbolic link. */
export const link = (target) => ({ [LINK]: target });

/** Windows must be told that a link leads to a folder which is not there yet. */
function linkType(path, target, files) {
  const folder = `${posix.join(posix.dirname(path), target)}/`;
  return Object.keys(files).some((other) => other.startsWith(folder)) ? 'dir' : undefined;
}

/** Each value is text or bytes, `link(target)`, null to delete, or anything else to save as JSON. */
export function writeFiles(dir, files) {
  for (const [path, value] of Object.entries(files)) {
    const file = join(dir, path);
    rmSync(file, { recursive: true, force: true });
    if (value === null) continue;
    mkdirSync(dirname(file), { recursive: true });
    if (value[LINK]) symlinkSync(value[LINK], file, linkType(path, value[LINK], files));
    else if (typeof value === 'string' || Buffer.isBuffer(value)) writeFileSync(file, value);
    else writeFileSync(file, `${JSON.stringify(value, null, 2)}\n`);
  }
}

/** Drives the repository in `dir`. All calls are synchronous, so none may reach a server in this process. */
export function repoAt(dir) {
  const git = (...args) =>
    execFileSync('git', args, { cwd: dir, env: GIT_ENV, encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 28 }).trim();
  const write = (files) => writeFiles(dir, files);
  return {
    dir,
    git,
    write,
    sha: (ref = 'HEAD') => git('rev-parse', ref),
    /** Writes the files, commits the whole working tree and returns the commit's id. */
    commit(files = {}, message = 'Change files') {
      write(files);
      git('add', '--all');
      git('-c', 'maintenance.auto=false', 'commit', '--quiet', '--allow-empty', '--message', message);
      return git('rev-parse', 'HEAD');
    },
    /** Starts a branch and switches to it. */
    branch: (name, from = 'HEAD') => git('checkout', '--quiet', '-b', name, from),
    switchTo: (name) => git('checkout', '--quiet', name),
  };
}

/** A repository on `main`, with a first commit of `files` if they are given. */
export function createRepo(files = undefined, { branch = 'main' } = {}) {
  const repo = repoAt(tempDir());
  repo.git('init', '--quiet', '--template=', `--initial-branch=${branch}`);
  if (files) repo.commit(files, 'Start');
  return repo;
}

/**
 * Sets refs/pull/N/head and refs/pull/N/merge as GitHub does; call it again after each push.
 * `head`, `base` and `merge` in the result are commit ids.
 */
export function pullRequest(repo, { number = 1, branch = 'feature', baseBranch = 'main' } = {}) {
  const [head, base] = repo.git('rev-parse', branch, baseBranch).split('\n');
  const tree = repo.git('merge-tree', '--write-tree', base, head);
  const merge = repo.git('commit-tree', tree, '-p', base, '-p', head, '-m', `Merge ${head} into ${base}`);
  repo.git('update-ref', `refs/pull/${number}/head`, head);
  repo.git('update-ref', `refs/pull/${number}/merge`, merge);
  return { number, branch, baseBranch, head, base, merge };
}
