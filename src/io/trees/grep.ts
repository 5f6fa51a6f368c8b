import { memo } from '../../util/collections.js';
import { GuardError } from '../../util/errors.js';
import { lastWords } from '../git/git.js';
import type { Listing } from './listing.js';
import type { ObjectSource } from './tree.js';

/** The paths of a commit's files that have one of the extensions, and hold one of the words. */
export type Grep = (words: readonly string[], extensions: readonly string[]) => Promise<string[]>;

export function grepIn({ git, blobs }: ObjectSource, commit: string, listed: () => Promise<Listing>): Grep {
  const supplied = new Map<string, Promise<void>>();
  const searched = new Map<string, Promise<string[]>>();

  async function search(words: readonly string[], extensions: readonly string[]): Promise<string[]> {
    const listing = await listed();
    if (!listing.hasEnding(extensions)) return [];
    // Git would pass over a file that a partial clone lacks, or fetch each one by itself.
    await memo(supplied, extensions.join(), () => blobs.supplyAll(() => listing.blobsEnding(extensions)));
    const options = ['-l', '-z', '-F', '--no-color', '--no-recurse-submodules', '-f', '-'];
    const args = ['grep', ...options, commit, '--', ...extensions.map((extension) => `*${extension}`)];
    const { status, stdout, stderr } = await git.attempt(args, { input: `${words.join('\n')}\n` });
    if (status !== 0 && status !== 1) throw new GuardError(`\`git grep\` failed: ${lastWords(stderr)}`);
    const hits = stdout.toString().split('\0').slice(0, -1);
    return hits.map((hit) => hit.slice(commit.length + 1));
  }
  return (words, extensions) => memo(searched, JSON.stringify([words, extensions]), () => search(words, extensions));
}
