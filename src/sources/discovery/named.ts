// An entry of `cards` that guards nothing must not pass in silence.
import type { Report } from '../../core/report/types.js';
import { GuardError } from '../../util/errors.js';
import { quote } from '../../util/quote.js';
import { isCode } from '../formats.js';
import { pathsOf, type TreeCard } from './card.js';
import { type CodeInventory, isChosen } from './code-cards.js';
import type { DiscoveryScope } from './scope.js';

/**
 * The entries that lead to no card. `code` is absent when none was read. The files of `faults` could not be read, which
 * is told elsewhere.
 */
export function emptyEntries(
  { required }: DiscoveryScope,
  cards: TreeCard[],
  code: CodeInventory[] | undefined,
  faults: string[],
): Report['skipped'] {
  const excused = new Set([...faults, ...pathsOf(code?.flatMap(({ syntaxErrors }) => syntaxErrors) ?? [])]);
  // Which file loads which is not known.
  const loadsCards = code?.some(({ cardFiles }) => cardFiles.length > 0) ?? true;
  return required.flatMap(({ spelled, fragment, paths }) => {
    const isNamed = (card: TreeCard): boolean =>
      paths.has(card.path) && (fragment === undefined || isChosen({ fragments: [fragment] }, card));
    const mayHold = (path: string): boolean =>
      excused.has(path) || (isCode(path) ? !code || (loadsCards && !fragment) : fragment === undefined);
    if (paths.size === 0 || [...paths].some(mayHold) || cards.some(isNamed)) return [];
    const agent = code?.flatMap(({ unguarded }) => unguarded).find(({ path }) => paths.has(path));
    const reason = ['`cards` names it, and no agent card can be read from it', agent?.reason ?? []].flat().join('. ');
    return { path: spelled, reason };
  });
}

export function refuseEmpty([entry]: Report['skipped']): void {
  if (entry) throw new GuardError(`${quote(entry.path)}: ${entry.reason}. Correct the entry or remove it`);
}
