import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { GuardError } from '../../util/errors.js';
import { quote } from '../../util/quote.js';
import { enclosingRepository } from '../paths.js';
import { emptyTree, mergeBase } from './commits.js';
import { Git, lastWords } from './git.js';
import { asLines, Blobs, firstCommit } from './objects.js';

/** The repository that a command runs in. */
export interface LocalRepo {
  root: string;
  /** The path from `root` to the current folder. */
  prefix: string;
  git: Git;
  blobs: Blobs;
  shallow: boolean;
  /** Absent before the first commit. */
  head?: string;
  /** The commits that a merge in progress brings into the working tree. */
  merging: string[];
}

export interface LocalBase {
  /** As the user would say it. */
  name: string;
  /** The merge base, or the empty tree before the first commit. */
  commit: string;
  tip: string;
}

const USUAL_BRANCHES = ['main', 'master', 'trunk', 'develop'];

const isPartial = (packs: string): boolean =>
  existsSync(packs) && readdirSync(packs).some((name) => name.endsWith('.promisor'));

/** Packing objects is the one plumbing command that fetches all the missing ones together. */
const prefetch = (git: Git, ids: string[]): Promise<unknown> =>
  git.bytes(['pack-objects', '--stdout', '--quiet', '--window=0'], asLines(ids));

/** A hook in a linked worktree gets `GIT_DIR` alone, with which git takes any folder that it runs in for the top. */
function gitIn(cwd: string): Git {
  const { GIT_DIR, GIT_WORK_TREE } = process.env;
  const top = GIT_DIR && !GIT_WORK_TREE ? enclosingRepository(resolve(cwd)) : undefined;
  return new Git(cwd).with({ env: top ? { GIT_WORK_TREE: top } : {} });
}

export async function openLocalRepo(cwd: string): Promise<LocalRepo> {
  const questions = [
    '--show-toplevel',
    '--show-prefix',
    '--is-shallow-repository',
    '--git-path',
    'MERGE_HEAD',
    '--git-path',
    'objects/pack',
  ];
  const { status, stdout, stderr } = await gitIn(cwd).attempt(['rev-parse', ...questions, '--revs-only', 'HEAD']);
  if (status !== 0) {
    if (/not a git repository/.test(stderr)) throw new GuardError(`${quote(cwd)} is not in a git repository`);
    throw new GuardError(`Git cannot open the repository at ${quote(cwd)}: ${lastWords(stderr)}`);
  }
  const [top = '', prefix = '', shallow, mergeHead = '', packs = '', head] = stdout.toString().split('\n');
  const git = new Git(resolve(top));
  const mergeFile = resolve(cwd, mergeHead);
  const merging = existsSync(mergeFile) ? (readFileSync(mergeFile, 'latin1').match(/\w+/g) ?? []) : [];
  const blobs = new Blobs(git, isPartial(resolve(cwd, packs)) ? { prefetch: (ids) => prefetch(git, ids) } : {});
  return { root: git.cwd, prefix, git, blobs, shallow: shallow === 'true', head: head || undefined, merging };
}

/** A CI clone often has a branch only under the remote's name. */
export async function resolveRef({ git, shallow }: LocalRepo, ref: string): Promise<string> {
  const commit = await firstCommit(git, [ref, `refs/remotes/origin/${ref}`]);
  if (commit) return commit;
  const fix = shallow ? `. This clone is shallow: ${FETCH_ALL}` : '';
  throw new GuardError(`${quote(ref)} is not a branch, tag or commit of this repository${fix}`);
}

export const FETCH_ALL =
  'run `git fetch --unshallow --tags origin "+refs/heads/*:refs/remotes/origin/*"`, or check out with `fetch-depth: 0`';

async function defaultBranch({ git, shallow }: LocalRepo): Promise<{ name: string; tip: string }> {
  const format = '--format=%(refname) %(objectname) %(symref)';
  const rows = (await git.records(['for-each-ref', format, 'refs/heads', 'refs/remotes'])).map((row) => row.split(' '));
  const refs = new Map(rows.map(([ref = '', tip = '', target]) => [ref, { ref: target || ref, tip }]));
  const remotes = new Set([
    'upstream',
    'origin',
    ...rows.flatMap(([ref = '']) => /^refs\/remotes\/([^/]+)/.exec(ref)?.[1] ?? []),
  ]);
  const likely = [
    ...[...remotes].flatMap((remote) => ['HEAD', ...USUAL_BRANCHES].map((name) => `refs/remotes/${remote}/${name}`)),
    ...USUAL_BRANCHES.map((name) => `refs/heads/${name}`),
    // A repository's only branch is its default, but a clone's only branch need not be.
    ...(refs.size === 1 && !shallow ? [...refs.keys()].filter((ref) => ref.startsWith('refs/heads/')) : []),
  ];
  const found = likely.map((ref) => refs.get(ref)).find(Boolean);
  if (found) return { name: found.ref.replace(/^refs\/(heads|remotes)\//, ''), tip: found.tip };
  const fix = shallow ? `This clone is shallow: ${FETCH_ALL}` : 'Name it with `--base`, after fetching it if need be';
  throw new GuardError(`Cannot tell which branch is the default. ${fix}`);
}

/** Where the working tree forked from `ref`, or from the default branch. */
export async function findBase(repo: LocalRepo, ref: string | undefined): Promise<LocalBase> {
  const { git, head, merging, shallow } = repo;
  if (!head) {
    const tip = ref === undefined ? await emptyTree(git) : await resolveRef(repo, ref);
    return { name: ref ?? 'an empty repository', commit: tip, tip };
  }
  const { name, tip } = ref === undefined ? await defaultBranch(repo) : { name: ref, tip: await resolveRef(repo, ref) };
  const commit = tip === head ? tip : await mergeBase(git, tip, [head, ...merging]);
  if (commit) return { name, commit, tip };
  const cause = shallow ? `this clone is shallow. To get the history, ${FETCH_ALL}` : 'they share no history';
  throw new GuardError(`There is no merge base with ${quote(name)}: ${cause}`);
}
