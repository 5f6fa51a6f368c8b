// The cards in the code of both sides of a change. Most changes touch nothing that one could be read from.

import type { Sides } from '../../io/trees/change.js';
import { GuardError } from '../../util/errors.js';
import { quote } from '../../util/quote.js';
import { type CodeInventory, codeInScope, codePathsIn, NO_CODE } from './code-cards.js';
import { mayBeRead, reachOf } from './reach.js';
import type { CardReader } from './reader.js';
import type { DiscoveryScope } from './scope.js';

export interface ChangedCode {
  before: CodeInventory;
  after: CodeInventory;
  /** False when the change cannot have altered a card in code, and so nothing was parsed. */
  read: boolean;
}

/** `changed` holds the paths that differ, or is undefined to read the code whatever they are. */
export async function changedCode(
  { base, head }: Sides,
  scope: DiscoveryScope,
  changed: string[] | undefined,
  reader: CardReader,
): Promise<ChangedCode> {
  const unread = { before: NO_CODE, after: NO_CODE, read: false };
  const { certain, unsure } = changed ? await reachOf({ base, head }, scope, changed) : { certain: true, unsure: [] };
  if (!certain && unsure.length === 0) return unread;

  const [old, next] = await Promise.all([codePathsIn(base, scope), codePathsIn(head, scope)]);
  // A file that held a card is read again though no search finds it, so that a card is not lost to a new spelling.
  const paths = [...new Set([...next, ...old.filter((path) => head.listing.get(path))])];
  if (!certain && paths.length > 0 && !(await mayBeRead({ base, head }, unsure))) return unread;
  const [before, after] = await Promise.all([
    codeInScope(base, old, scope, reader),
    codeInScope(head, paths, scope, reader),
  ]);

  const lost = after.skipped.find(({ path }) => before.cards.some((card) => card.path === path));
  if (lost) throw new GuardError(`${quote(lost.path)} held a card, and cannot be read now: ${lost.reason}`);
  return { before, after, read: true };
}
