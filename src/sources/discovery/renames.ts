import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Git, lastWords, unboundEnv } from '../../io/git/git.js';
import { inTempFolder } from '../../io/temp.js';
import { GuardError } from '../../util/errors.js';
import type { TreeCard } from './card.js';

/**
 * Git's rename detection, on copies of these cards alone. In the repository it would need the blob of every
 * added and deleted file, and would not see untracked ones.
 */
export function gitRenames(gone: TreeCard[], fresh: TreeCard[]): Promise<[TreeCard, TreeCard][]> {
  return inTempFolder(undefined, async (folder) => {
    const copies = new Map<string, TreeCard>();
    for (const [side, cards] of Object.entries({ old: gone, new: fresh })) {
      mkdirSync(join(folder, side));
      for (const card of cards) {
        const path = `${side}/${copies.size}`;
        copies.set(path, card);
        writeFileSync(join(folder, path), card.text.replaceAll('\r\n', '\n'));
      }
    }
    // `-O/dev/null` is git's way, on Windows too, to cancel the user's `diff.orderFile`.
    const diff = ['diff', '--no-index', '--find-renames', '-l0', '-O/dev/null', '--name-status', 'old', 'new'];
    const { status, stdout, stderr } = await new Git(folder, unboundEnv()).attempt(diff);
    if (status !== 1) throw new GuardError(`Git could not look for moved cards: ${lastWords(stderr)}`);
    const renames = [...stdout.toString().matchAll(/^R\d+\t(\S+)\t(\S+)$/gm)];
    return renames.map(([, from = '', to = '']) => [copies.get(from), copies.get(to)] as [TreeCard, TreeCard]);
  });
}
