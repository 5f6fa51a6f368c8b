import { existsSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { Git, unboundEnv } from '../../../io/git/git.js';
import { firstCommit } from '../../../io/git/objects.js';

const repositoryName = (url: string): string | undefined =>
  /([^/:]+\/[^/]+?)(\.git)?\/?$/.exec(url)?.[1]?.toLowerCase();

/** A job's checkout, which is only ever read. */
export class Workspace {
  private constructor(
    private readonly git: Git,
    private readonly remoteUrl: string,
    /** Its object folder. */
    readonly objects: string,
    private readonly head: string | undefined,
  ) {}

  static async open(folder: string, remoteUrl: string): Promise<Workspace | undefined> {
    const gitDir = resolve(folder, '.git');
    if (!existsSync(gitDir)) return undefined;
    // In a container job it belongs to another user, which git minds only in a repository that it finds by itself.
    // No command below runs a program that its config names.
    const git = new Git(folder, {
      ...unboundEnv(),
      GIT_DIR: gitDir,
      GIT_NO_LAZY_FETCH: '1',
      GIT_ALLOW_PROTOCOL: 'none',
    });
    const answer = await git.ask(['rev-parse', '--git-path', 'objects', '--revs-only', 'HEAD']);
    const [objects, head] = answer?.split('\n') ?? [];
    return objects ? new Workspace(git, remoteUrl, resolve(folder, objects), head) : undefined;
  }

  private async origin(): Promise<string> {
    return (await this.git.ask(['config', 'remote.origin.url'])) ?? '';
  }

  /** The repository on this machine that it was cloned from, if it was. */
  async mirror(): Promise<string | undefined> {
    const origin = await this.origin();
    return isAbsolute(origin) || origin.startsWith('file:///') ? origin : undefined;
  }

  /** With no origin it is no checkout but the repository itself, and its branches are the real ones. */
  async ownBranch(ref: string): Promise<string | undefined> {
    return ref.startsWith('refs/heads/') && !(await this.origin()) ? firstCommit(this.git, [ref]) : undefined;
  }

  /** What a branch or tag of the remote stood at when it was checked out. */
  async commitOf(ref: string): Promise<string | undefined> {
    const origin = await this.origin();
    // The refs of a fork's checkout say nothing about this repository.
    if (/^(https?:|ssh:|git@)/.test(origin) && repositoryName(origin) !== repositoryName(this.remoteUrl))
      return undefined;
    const branch = `refs/remotes/origin/${ref.replace(/^refs\/heads\//, '')}`;
    // A local branch or HEAD may be the pull request itself.
    return firstCommit(this.git, /^(refs\/heads\/|HEAD$)/.test(ref) ? [branch] : [`refs/tags/${ref}`, branch, ref]);
  }

  /** Whether all of this commit's files are checked out. */
  async holds(commit: string): Promise<boolean> {
    return this.head === commit && (await this.git.ask(['config', '--bool', 'core.sparseCheckout'])) !== 'true';
  }
}
