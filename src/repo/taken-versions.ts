// Two branches can claim one version. These find out when the base has taken the one that a change bumps to.
import type { CardInput } from '../input.js';
import { quote } from '../text/quote.js';
import type { CardReader } from './cards/reader.js';
import type { Change } from './trees/change.js';
import { type Tree, textAt } from './trees/tree.js';
import type { Checked } from './types.js';

const versionOf = (text: string | undefined, reader: CardReader): string | undefined =>
  text && reader.glance(text).version;

const versionAt = async (tree: Tree, { basePath }: CardInput, reader: CardReader): Promise<string | undefined> =>
  basePath && versionOf(await textAt(tree, basePath), reader);

/** Against its fork point a branch may pass with a version that the base has since taken. */
export async function noteTakenVersions(inputs: CardInput[], { tip }: Change, reader: CardReader): Promise<void> {
  if (!tip) return;
  await Promise.all(
    inputs.map(async (input) => {
      const taken = await versionAt(tip, input, reader);
      if (!taken || taken !== versionOf(input.head, reader) || taken === versionOf(input.base, reader)) return;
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
  change: Change,
  reader: CardReader,
): Promise<boolean> {
  const unbumped = new Set(
    report.cards
      .filter(({ problems }) => problems.some(({ rule }) => rule === 'version-not-bumped'))
      .map(({ path }) => path),
  );
  const suspects = inputs.filter(
    ({ path = '', base }) =>
      unbumped.has(path) && versionOf(texts.get(path)?.headCommit, reader) === versionOf(base, reader),
  );
  const fork = suspects.length > 0 && (await change.fork?.());
  if (!fork) return false;
  await Promise.all(
    suspects.map(async (input) => {
      const version = await versionAt(fork, input, reader);
      if (version !== versionOf(input.base, reader)) input.branchVersion = version;
    }),
  );
  return suspects.some(({ branchVersion }) => branchVersion);
}
