// Walks back along first parents, which is the order in which changes reached a branch.
import { GuardError } from '../../util/errors.js';
import { parentsOf } from './commits.js';
import type { Git } from './git.js';
import { FETCH_ALL, type LocalRepo } from './local.js';

export interface Alteration {
  commit: string;
  /** Absent for a repository's first commit. */
  parent?: string;
}

export class MainLine {
  /** `views` gives the repository with more history at each step, and throws once there is no more to be had. */
  constructor(private readonly views: (step: number) => Promise<Git>) {}

  /** The latest commit, `from` included, that changed one of the paths. */
  async lastChange(from: string, paths: string[]): Promise<Alteration | undefined> {
    for (let step = 0; ; step++) {
      const git = await this.views(step);
      const line = await walk(git, ['-1', '--format=%P', from], paths);
      if (line === undefined) continue;
      const [, commit, parent] = line.split(/\s/);
      if (commit && parent) return { commit, parent };
      // Where a shallow clone is cut, every file seems to be new.
      const first = commit || (await walk(git, ['--max-parents=0', from], []));
      if (first && (await parentsOf(git, first))?.length === 0) return commit ? { commit } : undefined;
    }
  }

  /** The commits after `since`, up to and with `until`, that changed one of the paths. */
  async changesBetween(since: string, until: string, paths: string[]): Promise<string[]> {
    for (let step = 0; ; step++) {
      const git = await this.views(step);
      const commits = (await parentsOf(git, since)) && (await walk(git, [`${since}..${until}`], paths));
      if (commits !== undefined) return commits.split('\n').filter(Boolean);
    }
  }
}

const walk = (git: Git, range: string[], paths: string[]): Promise<string | undefined> =>
  git.with({ env: { GIT_LITERAL_PATHSPECS: '1' } }).ask(['rev-list', '--first-parent', ...range, '--', ...paths]);

export const localMainLine = ({ git }: LocalRepo): MainLine =>
  new MainLine(async (step) => {
    if (step === 0) return git;
    throw new GuardError(
      `The check needs an earlier revision of a card, and this clone lacks it. To get it, ${FETCH_ALL}`,
    );
  });
