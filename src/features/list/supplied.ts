// The cards in files that a program supplies, with no disk and no git.

import type { LoadedCard } from '../../core/card/loaded.js';
import type { Config } from '../../core/policy/config-types.js';
import { plainPath } from '../../core/policy/policy.js';
import { memoryTree } from '../../io/trees/tree.js';
import { takenAsItIs } from '../../sources/config.js';
import { guardedIn } from '../../sources/discovery/discover.js';
import { listingOf } from './listing.js';
import type { CardListing } from './types.js';

export async function readSupplied(
  files: [string, string][],
  config: Config,
): Promise<{ listing: CardListing; loaded: LoadedCard[] }> {
  const tree = memoryTree(new Map(files.map(([path, text]) => [plainPath(path), text])));
  const found = await guardedIn(tree, takenAsItIs(config));
  return { listing: listingOf(found), loaded: found.cards };
}
