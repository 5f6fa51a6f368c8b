// All that one tree holds: its card files, and the cards in its code.

import type { Report } from '../../core/report/types.js';
import type { Tree } from '../../io/trees/tree.js';
import { capitalised } from '../../util/capitalise.js';
import type { UnguardedAgent } from '../code/types.js';
import { pathsOf, type TreeCard } from './card.js';
import { type CodeInventory, codeInScope, codePathsIn } from './code-cards.js';
import { type HiddenCard, loadAll, type Survey, sift, survey } from './inventory.js';
import { emptyEntries } from './named.js';
import type { CardReader } from './reader.js';
import type { DiscoveryScope, Selection } from './scope.js';
import { scopeOf } from './scope.js';
import { withoutCovered } from './unguarded.js';

export interface Holdings extends Pick<Survey, 'brokenLinks' | 'oversize'> {
  cards: TreeCard[];
  unguarded: UnguardedAgent[];
  skipped: Report['skipped'];
  syntaxErrors: HiddenCard[];
  /** Those of `skipped` that are entries of `cards`. */
  emptyEntries: Report['skipped'];
}

/** Reads the candidates, and the files that code loads as its card. */
export function surveyBeside(tree: Tree, scope: DiscoveryScope, loaded: string[]): Promise<Survey> {
  const candidates = scope.candidates.get(tree) ?? [];
  const seen = new Set(candidates.map(({ path }) => path));
  const further = [...new Set(loaded)].filter((path) => !seen.has(path) && !scope.exclusion(path));
  return survey(tree, [...candidates, ...further.map((path) => ({ path, named: false }))]);
}

/** What was passed over in a tree's code, for a report. */
export function skippedCode({ cards, lookalikes, skipped, syntaxErrors }: CodeInventory): Report['skipped'] {
  const guarded = new Set(cards.map(({ path }) => path));
  const all = [
    ...lookalikes.map(({ path, stray = '' }) => ({ path, reason: stray })),
    ...syntaxErrors.map(({ path, at }) => ({ path, reason: `A syntax error at line ${at.line} hides its card` })),
    ...skipped,
  ];
  const byPath = new Map(all.filter(({ path }) => !guarded.has(path)).map(({ path, reason }) => [path, reason]));
  return Array.from(byPath, ([path, reason]) => ({ path, reason: capitalised(reason) }));
}

export const inPathOrder = <T extends { path: string }>(list: T[]): T[] =>
  list.toSorted((a, b) => (a.path === b.path ? 0 : a.path < b.path ? -1 : 1));

export async function holdingsOf(tree: Tree, scope: DiscoveryScope, reader: CardReader): Promise<Holdings> {
  const code = await codeInScope(tree, await codePathsIn(tree, scope), scope, reader);
  const found = await surveyBeside(tree, scope, code.cardFiles);
  const { cards: files, skipped } = sift(found, reader);
  const cards = [...(await loadAll(tree, files, reader)), ...code.cards];
  const empty = emptyEntries(scope, cards, [code], [...pathsOf([...found.skipped, ...code.skipped])]);
  return {
    cards,
    unguarded: withoutCovered(code.unguarded, cards),
    skipped: inPathOrder([...skipped, ...skippedCode(code), ...empty]),
    emptyEntries: empty,
    syntaxErrors: [...found.syntaxErrors.filter(({ named }) => named), ...code.syntaxErrors],
    brokenLinks: found.brokenLinks,
    oversize: found.oversize,
  };
}

/** For a tree that is only looked up, such as an earlier one, in which a glob need match nothing. */
export const holdingsUnder = async (tree: Tree, selection: Selection, reader: CardReader): Promise<Holdings> =>
  holdingsOf(tree, await scopeOf([tree], { ...selection, required: [] }), reader);
