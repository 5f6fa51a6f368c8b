// Keeps exactly one post, a comment or an issue, whatever earlier runs, parallel runs and lost replies have left.
import type { Author } from './author.js';

export interface KeptPost<Post> {
  /** Ours, the oldest first. */
  find(): Promise<Post[]>;
  isCurrent(post: Post): boolean;
  /** False if the post is gone. */
  update(post: Post): Promise<boolean>;
  /** Takes a double out of the way. */
  retire(post: Post): Promise<unknown>;
  /** Absent when there is nothing to say, unless an earlier post says otherwise. */
  create?: Parameters<Author['add']>[0];
}

/** A body without the parts that differ between equal posts: links to a run, and the line ends of GitHub's editor. */
export const gist = (body?: string | null): string =>
  (body ?? '')
    .replace(/\/actions\/runs\/\d+/g, '')
    .replaceAll('\r', '')
    .trim();

export async function keepOne<Post>(author: Author, kept: KeptPost<Post>): Promise<void> {
  const { find, isCurrent, update, retire, create } = kept;
  const isSettled = (posts: Post[]): boolean => posts.length === 1 && posts.every(isCurrent);

  /** Leaves the oldest, current, and no other. False if there is none. */
  async function settle([oldest, ...doubles]: Post[]): Promise<boolean> {
    if (!oldest) return false;
    if (!isCurrent(oldest) && !(await update(oldest))) return settle(doubles);
    for (const double of doubles) await author.alter(() => retire(double));
    return true;
  }

  const found = await find();
  if (found.length === 0 ? !create : isSettled(found)) return;
  await author.ensureCurrent();
  if ((await settle(found)) || !create) return;
  await author.add(create, async () => (await find()).length > 0);
  // Another run may have found no post at the same moment.
  const after = await find();
  if (isSettled(after)) return;
  await author.ensureCurrent();
  await settle(after);
}
