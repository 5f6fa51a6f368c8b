import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mergeBase, parentsOf, short } from '../../../io/git/commits.js';
import { Git, unboundEnv } from '../../../io/git/git.js';
import { MainLine } from '../../../io/git/main-line.js';
import { Blobs, firstCommit, lookUp } from '../../../io/git/objects.js';
import { memo } from '../../../util/collections.js';
import { GuardError } from '../../../util/errors.js';
import { quote } from '../../../util/quote.js';
import type { EventOptions } from '../types.js';
import { AbsentError, Fetcher } from './fetch.js';
import { Workspace } from './workspace.js';

/** The last is what git takes for all of history. */
const DEPTHS = [32, 512, 8192, 2 ** 31 - 1];

const isRefName = (text: string): boolean => !/[\s:*^~]|^\+/.test(text);

export const isCommitId = (text: string): boolean => /^([\da-f]{40}|[\da-f]{64})$/.test(text);

/**
 * A repository of our own that borrows the workspace's objects and fetches those that it lacks.
 * Nothing is written to the workspace, and its config and credentials are never used.
 */
export class Scratch {
  readonly blobs: Blobs;
  /** Sees the workspace's objects as well as the fetched ones. */
  readonly git: Git;
  private readonly fetcher: Fetcher;
  private readonly progress: EventOptions['progress'];
  private mirror?: Fetcher;
  /** The refs that were fetched, each with its name here. */
  private readonly fetchedRefs = new Map<string, string>();
  private along?: string;

  private constructor(
    private readonly own: Git,
    readonly workspace: Workspace | undefined,
    options: EventOptions,
  ) {
    // Git reads a path that holds its list separator only when it is quoted.
    const borrowed = workspace && JSON.stringify(workspace.objects);
    this.git = own.with({ env: { GIT_ALTERNATE_OBJECT_DIRECTORIES: borrowed } });
    this.fetcher = new Fetcher(own, options.remote, options.fetchTimeoutMs);
    this.blobs = new Blobs(this.git, {
      fetchMissing: (ids) => this.fetch('the files to check', ids),
      startedEmpty: !workspace,
    });
    this.progress = options.progress;
  }

  /** `sampleId` is any commit's id, which tells the repository's hash. */
  static async create(folder: string, sampleId: string, options: EventOptions): Promise<Scratch> {
    const own = new Git(folder, { ...unboundEnv(), GIT_DIR: folder });
    const hash = sampleId.length === 64 ? 'sha256' : 'sha1';
    const [workspace] = await Promise.all([
      Workspace.open(options.workspace, options.remote.url),
      own.bytes(['init', '--quiet', '--bare', '--template=', `--object-format=${hash}`]),
    ]);
    return new Scratch(own, workspace, options);
  }

  /** Sees that each commit is here with its trees. */
  async require(commits: string[]): Promise<void> {
    const trees = commits.map((commit) => `${commit}^{tree}`);
    const found = await lookUp(this.git, trees);
    const missing = commits.filter((_, index) => !found[index]);
    if (missing.length > 0) await this.fetchCommits(missing, 1);
  }

  /** A commit that is not here is fetched together with its parents. */
  async parentsOf(commit: string): Promise<string[]> {
    const parents = await parentsOf(this.git, commit);
    if (parents) return parents;
    await this.fetchCommits([commit], 2);
    return (await parentsOf(this.git, commit)) ?? [];
  }

  /** Has the next fetch of commits bring this ref too, which spares a fetch of its own. */
  fetchAlong(ref: string): void {
    if (isRefName(ref)) this.along = ref;
  }

  /** The commit of a branch, tag or id. */
  async resolve(ref: string): Promise<string> {
    if (isCommitId(ref)) return ref;
    return (!this.fetchedRefs.has(ref) && (await this.workspace?.commitOf(ref))) || this.onServer(ref);
  }

  /** The commit of a branch or tag, whatever the workspace's copy of it says. */
  async onServer(ref: string): Promise<string> {
    if (!isRefName(ref)) throw new GuardError(`${quote(ref)} is not a branch, a tag or a full commit id`);
    try {
      if (!this.fetchedRefs.has(ref)) await this.fetchWithRef(ref, quote(ref), [], 1);
    } catch (error) {
      const own = error instanceof AbsentError ? undefined : await this.workspace?.ownBranch(ref);
      if (own) return own;
      throw error;
    }
    const commit = await firstCommit(this.own, [this.fetchedRefs.get(ref) ?? '']);
    if (!commit) throw new GuardError(`${quote(ref)} is not a commit`);
    return commit;
  }

  /**
   * Where `head` forked from `bases`, fetching history until that is certain. Undefined when they share none,
   * or none within `maxDepth` commits. `git` can walk from `head` down to the fork.
   */
  async forkPoint(
    head: string,
    bases: string[],
    maxDepth = Infinity,
  ): Promise<{ commit: string; git: Git } | undefined> {
    const borrowed = this.borrowed();
    const known = await mergeBase(borrowed, head, bases);
    if (known) return { commit: known, git: borrowed };
    for (const depth of DEPTHS.filter((step) => step <= maxDepth)) {
      await this.fetch(`the history of ${short(head)}`, [head, ...bases], depth);
      const edges = this.shallowEdges();
      const commit = await mergeBase(this.own, head, bases);
      const walked = await this.own.records(['rev-list', head, ...bases, ...(commit ? [`^${commit}`] : [])]);
      // A nearer fork point could lie behind an edge.
      if (!walked.some((id) => edges.has(id))) return commit ? { commit, git: this.own } : undefined;
    }
    return undefined;
  }

  /** What came before `base`. History is fetched as a walk needs it. */
  mainLine(base: string): MainLine {
    const fetched = new Map<number, Promise<void>>();
    return new MainLine(async (step) => {
      if (step === 0) return this.borrowed();
      const depth = DEPTHS[step - 1];
      if (!depth) throw new GuardError(`Git cannot read the history of ${short(base)}`);
      await memo(fetched, depth, () => this.fetch(`the history of ${short(base)}`, [base], depth));
      return this.own;
    });
  }

  /** Without a list of shallow edges, a walk through borrowed objects fails where history is cut, and never errs. */
  private borrowed(): Git {
    return this.git.with({ env: { GIT_SHALLOW_FILE: join(this.own.cwd, 'none') } });
  }

  private shallowEdges(): Set<string> {
    const file = join(this.own.cwd, 'shallow');
    return new Set(existsSync(file) ? readFileSync(file, 'latin1').split('\n') : []);
  }

  private async fetchWithRef(ref: string, what: string, ids: string[], depth: number): Promise<void> {
    const local = `refs/fetched/${this.fetchedRefs.size}`;
    await this.fetch(what, [...ids, `${ref.replace(/^origin\//, 'refs/heads/')}:${local}`], depth);
    this.fetchedRefs.set(ref, local);
  }

  private fetchCommits(ids: string[], depth: number): Promise<void> {
    const what = `commit ${ids.map(short).join(' and ')}`;
    const alone = (): Promise<void> => this.fetch(what, ids, depth);
    const ref = this.along;
    this.along = undefined;
    // A branch that is gone fails the whole fetch.
    return ref ? this.fetchWithRef(ref, what, ids, depth).catch(alone) : alone();
  }

  /** When the server fails, a mirror on this machine may serve. It gets no token. */
  private async fetch(what: string, wanted: string[], depth?: number): Promise<void> {
    this.progress?.(`Fetching ${what}`);
    try {
      await this.fetcher.fetch(what, wanted, depth);
    } catch (error) {
      const url = error instanceof AbsentError ? undefined : await this.workspace?.mirror();
      if (!url) throw error;
      this.mirror ??= new Fetcher(this.own, { url });
      await this.mirror.fetch(what, wanted, depth).catch(() => Promise.reject(error));
    }
  }
}
