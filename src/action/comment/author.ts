// Whoever the token is, as the author of comments and issues.
import { type Api, ownLogin } from '../github/api.js';
import { statusOf } from '../github/retry.js';

interface Authored {
  user: { login: string } | null;
}

export class Author {
  /** Who we are, once a post of ours or the API has told us. */
  login?: string;

  constructor(readonly api: Api) {}

  async ours<Post extends Authored>(posts: Post[]): Promise<Post[]> {
    if (posts.length === 0) return [];
    this.login ??= await ownLogin(this.api);
    // GraphQL may name an App without the suffix that REST gives it.
    return posts.filter(({ user }) => user?.login === this.login || user?.login === `${this.login}[bot]`);
  }

  /** Throws if a newer run has the last word. */
  async ensureCurrent(): Promise<void> {}

  /** Edits or deletes a post. False if it is gone. */
  async alter(write: () => Promise<unknown>): Promise<boolean> {
    try {
      await this.api.retry(async (isRepeat) => {
        if (isRepeat) await this.ensureCurrent();
        await write();
      });
      return true;
    } catch (error) {
      if (statusOf(error) === 404) return false;
      throw error;
    }
  }

  /** Adds a post. A request that failed may have taken effect, so a repeat looks for it first. */
  async add(write: () => Promise<{ data: Authored }>, exists: () => Promise<boolean>): Promise<void> {
    await this.api.retry(async (isRepeat) => {
      if (isRepeat) {
        await this.ensureCurrent();
        if (await exists()) return;
      }
      this.login = (await write()).data.user?.login ?? this.login;
    });
  }
}
