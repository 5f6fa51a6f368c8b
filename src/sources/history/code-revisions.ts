// What the cards in code were over time.

import { idOf } from '../../core/card/loaded.js';
import { type Tree, textAt } from '../../io/trees/tree.js';
import { append, groupBy } from '../../util/collections.js';
import { quote } from '../../util/quote.js';
import { mayHoldCard, SEARCH_WORDS } from '../code/hints.js';
import { identical, type TreeCard } from '../discovery/card.js';
import { type CodeInventory, codeInScope, codePathsIn } from '../discovery/code-cards.js';
import { CardReader } from '../discovery/reader.js';
import type { Candidate, DiscoveryScope } from '../discovery/scope.js';
import type { PathRevision } from './revisions.js';
import type { Span, Timeline } from './timeline.js';

export interface CodeHistory {
  revisions: PathRevision[];
  /** The JSON and YAML files that code ever loaded as its card. */
  cardFiles: string[];
}

/** Each reading holds parsed files, so only this many are under way. */
const AT_ONCE = 32;

function inTurns(): <T>(work: () => Promise<T>) => Promise<T> {
  const lanes: Promise<unknown>[] = [];
  let count = 0;
  return (work) => {
    const lane = count++ % AT_ONCE;
    const result = (lanes[lane] ?? Promise.resolve()).then(work);
    lanes[lane] = result.catch(() => {});
    return result;
  };
}

const cardsIn = ({ cards, lookalikes }: CodeInventory): TreeCard[] => [...cards, ...lookalikes];

/** Why a card of this file may be missing from the reading. */
function faultIn({ syntaxErrors, skipped }: CodeInventory, path: string): string | undefined {
  const error = syntaxErrors.find((hidden) => hidden.path === path);
  if (error) return `${quote(error.at.file)} has a syntax error at line ${error.at.line}`;
  return skipped.find((file) => file.path === path)?.reason;
}

/**
 * A card that changes leaves and comes anew, even under one id, as a file's cards may trade names or lines.
 * One that a fault hides stays, with that fault.
 */
function revisionsIn(spans: Span<CodeInventory>[]): PathRevision[] {
  const revisions: PathRevision[] = [];
  let open = new Map<string, PathRevision>();
  for (const { from, until, value } of spans) {
    const cards = new Map(cardsIn(value).map((card) => [idOf(card), card]));
    const next = new Map<string, PathRevision>();
    const begin = (revision: Omit<PathRevision, 'from' | 'until'>): void => {
      revisions.push({ ...revision, from, until });
      if (revision.card) next.set(revision.key, revisions.at(-1) as PathRevision);
    };
    const read = new Set(Array.from(cards.values(), ({ path }) => path));
    for (const [key, last] of open) {
      const card = cards.get(key);
      const fault = read.has(last.source.path) ? undefined : faultIn(value, last.source.path);
      const same = fault ? last.fault : !last.fault && identical(card, last.card) && card?.stray === last.card?.stray;
      if (same) next.set(key, Object.assign(last, { until }));
      else begin(fault ? { ...last, fault } : { key, source: last.source });
    }
    for (const [key, card] of cards) {
      if (!next.has(key))
        begin({ key, card, source: { path: card.path, named: false, stray: card.stray ? true : undefined } });
    }
    open = next;
  }
  return revisions;
}

/** The files whose readings give cards in one file, as a factory and its callers do. The reader weighs them together. */
function entangled(traces: Map<string, Span<CodeInventory>[]>): string[][] {
  const groupOf = new Map(Array.from(traces.keys(), (path) => [path, [path]]));
  const readers = new Map<string, string[]>();
  for (const [path, spans] of traces) {
    for (const file of new Set(spans.flatMap(({ value }) => cardsIn(value).map((card) => card.path)))) {
      append(readers, file, path);
    }
  }
  for (const paths of readers.values()) {
    const group = [...new Set(paths.flatMap((path) => groupOf.get(path) ?? []))];
    for (const path of group) groupOf.set(path, group);
  }
  return [...new Set(groupOf.values())];
}

/** `asked` is a source file that holds a card, whatever discovery thinks of it. */
export async function codeHistory(timeline: Timeline, scope: DiscoveryScope, asked?: Candidate): Promise<CodeHistory> {
  const named = [...scope.namedCode.values(), asked ?? []].flat();
  const namedPaths = groupBy(named, ({ path }) => path);
  const [past, present] = await Promise.all([
    scope.discover ? timeline.everHolding(SEARCH_WORDS) : [],
    codePathsIn(timeline.working, scope),
  ]);
  const paths = new Set([
    ...past.filter((path) => !scope.exclusion(path)),
    ...present,
    ...named.map(({ path }) => path),
  ]);

  async function isWorthParsing(tree: Tree, path: string): Promise<boolean> {
    const text = await textAt(tree, path);
    if (text === undefined || namedPaths.has(path)) return tree.listing.get(path) !== undefined;
    return SEARCH_WORDS.some((word) => text.includes(word)) && mayHoldCard(path, text);
  }
  const inTurn = inTurns();
  const trace = (group: string[]): Promise<Span<CodeInventory>[]> =>
    timeline.trace(async (tree, dependOnly) => {
      const worth = await Promise.all(group.map((path) => isWorthParsing(tree, path)));
      const parsed = group.filter((_, index) => worth[index]);
      const here = { ...scope, namedCode: new Map([[tree, named]]) };
      const found = await inTurn(() => codeInScope(tree, parsed, here, new CardReader()));
      // Most files only mention cards, and edits of what those import are not worth following.
      const barren = cardsIn(found).length + found.syntaxErrors.length + found.cardFiles.length === 0;
      if (barren && group.length === 1) dependOnly(group[0] as string);
      return found;
    });

  const alone = new Map(await Promise.all(Array.from(paths, async (path) => [path, await trace([path])] as const)));
  const traces = await Promise.all(
    entangled(alone).map((group) => (group.length > 1 ? trace(group) : (alone.get(group[0] as string) ?? []))),
  );
  const cardFiles = new Set(traces.flat().flatMap(({ value }) => value.cardFiles));
  return { revisions: traces.flatMap(revisionsIn), cardFiles: [...cardFiles].filter((path) => !scope.exclusion(path)) };
}

/** The times at which more cards came than went, or fewer. */
export function timesOfTurnover(revisions: PathRevision[]): Set<number> {
  const balance = new Map<number, number>();
  for (const { from, card } of revisions) balance.set(from, (balance.get(from) ?? 0) + (card ? 1 : -1));
  return new Set([...balance].flatMap(([time, count]) => (count === 0 ? [] : time)));
}
