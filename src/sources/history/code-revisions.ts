// What the cards in code were over time.

import { idOf } from '../../core/card/loaded.js';
import { append } from '../../util/collections.js';
import { quote } from '../../util/quote.js';
import { SEARCH_WORDS } from '../code/hints.js';
import { identical, type TreeCard } from '../discovery/card.js';
import { type CodeInventory, codePathsIn } from '../discovery/code-cards.js';
import type { Candidate, DiscoveryScope } from '../discovery/scope.js';
import { CodeTracer } from './code-trace.js';
import type { PathRevision } from './revisions.js';
import type { Span, Timeline } from './timeline.js';

export interface CodeHistory {
  revisions: PathRevision[];
  /** The JSON and YAML files that code ever loaded as its card. */
  cardFiles: string[];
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
  const holders = new Set([...traces.values()].flat().flatMap(({ value }) => value.cards.map(({ path }) => path)));
  for (const [file, paths] of readers) {
    if (!holders.has(file)) continue;
    const group = [...new Set(paths.flatMap((path) => groupOf.get(path) ?? []))];
    for (const path of group) groupOf.set(path, group);
  }
  return [...new Set(groupOf.values())];
}

/** `asked` is a source file that holds a card, whatever discovery thinks of it. */
export async function codeHistory(timeline: Timeline, scope: DiscoveryScope, asked?: Candidate): Promise<CodeHistory> {
  const named = [...scope.namedCode.values(), asked ?? []].flat();
  const [past, present] = await Promise.all([
    scope.discover ? timeline.everHolding(SEARCH_WORDS) : [],
    codePathsIn(timeline.working, scope),
  ]);
  const paths = new Set([...past.filter(scope.searches), ...present, ...named.map(({ path }) => path)]);

  const tracer = new CodeTracer(timeline, scope, named);
  const alone = new Map(
    await Promise.all(Array.from(paths, async (path) => [path, await tracer.trace([path])] as const)),
  );
  const traces = await Promise.all(entangled(alone).map((group) => tracer.trace(group)));
  const cardFiles = new Set(traces.flat().flatMap(({ value }) => value.cardFiles));
  return { revisions: traces.flatMap(revisionsIn), cardFiles: [...cardFiles].filter((path) => !scope.exclusion(path)) };
}

/** The times at which more cards came than went, or fewer. */
export function timesOfTurnover(revisions: PathRevision[]): Set<number> {
  const balance = new Map<number, number>();
  for (const { from, card } of revisions) balance.set(from, (balance.get(from) ?? 0) + (card ? 1 : -1));
  return new Set([...balance].flatMap(([time, count]) => (count === 0 ? [] : time)));
}
