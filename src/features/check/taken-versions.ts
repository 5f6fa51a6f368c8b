// Two branches can claim one version. These find out when the base has taken the one that a change bumps to.

import { idOf } from '../../core/card/loaded.js';
import type { CardInput } from '../../core/input.js';
import { isOf } from '../../core/policy/catalogue.js';
import type { Changeset } from '../../io/trees/change.js';
import { type Tree, textAt } from '../../io/trees/tree.js';
import type { CardReader } from '../../sources/discovery/reader.js';
import { quote } from '../../util/quote.js';
import type { Checked } from './types.js';

const versionOf = (text: string | undefined, reader: CardReader): string | undefined =>
  text && reader.glance(text).version;

const versionAt = async (tree: Tree, { base }: CardInput, reader: CardReader): Promise<string | undefined> =>
  base && versionOf(await textAt(tree, base.path), reader);

/** Against its fork point a branch may pass with a version that the base has since taken. */
export async function noteTakenVersions(inputs: CardInput[], { tip }: Changeset, reader: CardReader): Promise<void> {
  if (!tip) return;
  await Promise.all(
    inputs.map(async (input) => {
      const taken = await versionAt(tip, input, reader);
      if (!taken || taken !== versionOf(input.head?.text, reader) || taken === versionOf(input.base?.text, reader))
        return;
      input.notes = [`The base has already taken version ${quote(taken)}: merge or rebase, and bump again`];
    }),
  );
}

/**
 * In a test merge, a bump that the base made too looks like no bump at all. Sets `branchVersion` where that is so,
 * and says whether it set any. It may cost a fetch, so it looks only at cards that failed for their version.
 */
export async function findBranchVersions(
  inputs: CardInput[],
  { report, texts }: Pick<Checked, 'report' | 'texts'>,
  change: Changeset,
  reader: CardReader,
): Promise<boolean> {
  const unbumped = new Set(report.cards.filter(({ problems }) => problems.some(isOf('version-not-bumped'))).map(idOf));
  const suspects = inputs.filter(
    ({ base, head }) =>
      head &&
      unbumped.has(idOf(head)) &&
      versionOf(texts.get(idOf(head))?.headCommit, reader) === versionOf(base?.text, reader),
  );
  const fork = suspects.length > 0 && (await change.fork?.());
  if (!fork) return false;
  await Promise.all(
    suspects.map(async (input) => {
      const version = await versionAt(fork, input, reader);
      if (version !== versionOf(input.base?.text, reader)) input.branchVersion = version;
    }),
  );
  return suspects.some(({ branchVersion }) => branchVersion);
}
