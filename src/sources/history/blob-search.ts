// Searches every revision of the source with git, so that only the files that match are read.

import { lastWords } from '../../io/git/git.js';
import { lookUp } from '../../io/git/objects.js';
import type { ObjectSource } from '../../io/trees/tree.js';
import { GuardError } from '../../util/errors.js';
import { MAX_SOURCE_BYTES } from '../code/hints.js';

/** As many ids as a command line holds on Windows. */
const IDS_AT_ONCE = 480;

/** The blobs that hold one of the words. A blob that is too large to be parsed is not searched. */
export async function blobsHolding(
  { git, blobs }: ObjectSource,
  ids: string[],
  words: readonly string[],
): Promise<Set<string | undefined>> {
  const hits = new Set<string | undefined>();
  if (ids.length === 0) return hits;
  await blobs.supplyAll(() => ids);
  const small = (await lookUp(git, ids)).flatMap((blob) => (blob && blob.size <= MAX_SOURCE_BYTES ? blob.id : []));
  for (let start = 0; start < small.length; start += IDS_AT_ONCE) {
    const args = ['grep', '-l', '-z', '-F', '--no-color', '-f', '-', ...small.slice(start, start + IDS_AT_ONCE), '--'];
    const { status, stdout, stderr } = await git.attempt(args, { input: `${words.join('\n')}\n` });
    if (status !== 0 && status !== 1) throw new GuardError(`\`git grep\` failed: ${lastWords(stderr)}`);
    for (const id of stdout.toString().split('\0').filter(Boolean)) hits.add(id);
  }
  return hits;
}
