// What a change leaves unguarded.

import { posix } from 'node:path';
import { idOf } from '../../core/card/loaded.js';
import { matcher } from '../../core/policy/globs.js';
import type { RunProblem } from '../../core/report/types.js';
import type { Changeset } from '../../io/trees/change.js';
import { type GoverningConfig, selectionOf, takenAsItIs } from '../../sources/config.js';
import type { TreeComparison } from '../../sources/discovery/compare.js';
import { holdingsUnder } from '../../sources/discovery/holdings.js';
import { noCardsFound } from '../../sources/discovery/placement.js';
import type { CardReader } from '../../sources/discovery/reader.js';
import { notGuarded } from '../../sources/discovery/unguarded.js';
import { quoteList } from '../../util/quote.js';
import { LOCK_PATH } from '../watch/lock-path.js';
import type { CheckOptions } from './types.js';

const MOST_NAMED = 50;

/** The sentence that names the cards which the head's config lets go, if there are any. */
export async function cardsLetGo(
  { head }: Changeset,
  { next }: GoverningConfig,
  { differences, unchanged }: TreeComparison,
  { cards: given }: CheckOptions,
  reader: CardReader,
): Promise<string[]> {
  if (!next) return [];
  const { cards } = await holdingsUnder(head, selectionOf(takenAsItIs(next), given), reader);
  const kept = new Set(cards.map(idOf));
  const guarded = [...unchanged, ...differences.flatMap((difference) => difference.head ?? [])];
  const lost = guarded.filter((card) => !card.stray && !kept.has(idOf(card))).map(idOf);
  return lost.length > 0 ? [`No longer guards ${quoteList(lost, MOST_NAMED)}, once merged`] : [];
}

export async function coverageProblems(
  { base, head }: Changeset,
  { config, next = config }: GoverningConfig,
  found: TreeComparison,
  { allowNoCards }: CheckOptions,
): Promise<RunProblem[]> {
  const { differences, unchanged, unguarded, changed, codeRead } = found;
  const ignored = matcher(next.ignore ?? []);
  const isTouched = (path: string): boolean => {
    const folder = posix.dirname(path);
    return changed.some((other) => folder === '.' || other.startsWith(`${folder}/`));
  };
  const warnings = unguarded.filter(({ path }) => isTouched(path) && !ignored(path)).map(notGuarded);
  const hasPins = [base, head].some(({ listing }) => listing.get(LOCK_PATH));
  if (differences.length + unchanged.length + found.problems.length > 0 || allowNoCards || hasPins) return warnings;
  return !codeRead && (await found.mayHaveCode()) ? warnings : [noCardsFound(found), ...warnings];
}
