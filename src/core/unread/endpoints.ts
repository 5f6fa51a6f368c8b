// Pairs unread endpoint addresses across the fields that different A2A versions keep them in.
import { isObject, type JsonObject, type Path, toPointer, valueAt } from '../../util/json.js';
import type { UnreadPart } from '../card/source-map.js';
import type { Pair } from '../changes/matching.js';
import { mayBeSame, type PartialAddress } from './fixed-parts.js';
import type { BlindSpots } from './spot.js';

const LISTS = ['supportedInterfaces', 'additionalInterfaces'];
/** Past this many pairs the addresses are compared as templates, which keeps the work linear. */
const MOST_PAIRS = 10_000;

export const isEndpointUrl = (path: Path): boolean =>
  path.at(-1) === 'url' && (path.length === 1 || (path.length === 3 && LISTS.includes(String(path[0]))));

interface Slot extends PartialAddress {
  binding: string;
  holder: JsonObject;
}

function slotsOf(document: JsonObject, parts: readonly UnreadPart[]): Slot[] {
  const unread = new Map(parts.map((part) => [toPointer(part.path), part]));
  const entries = LISTS.flatMap((key) => Object.keys(document[key] ?? []).map((index) => [key, index]));
  return [[], ...entries].flatMap((path) => {
    const holder = valueAt(document, path);
    if (!isObject(holder) || typeof holder.url !== 'string') return [];
    const binding = String(holder.protocolBinding ?? holder.transport ?? holder.preferredTransport ?? 'JSONRPC');
    return { text: holder.url, part: unread.get(toPointer([...path, 'url'])), binding: binding.toUpperCase(), holder };
  });
}

type Likeness = (own: Slot, other: Slot) => boolean;

const routeOf = ({ binding, holder }: Slot): string => `${binding} ${String(holder.url)}`;

/** Gives each of `unread` the address of one of `others` that it may be, and that nothing else on its side stands for. */
function adopt(unread: Slot[], settled: Slot[], others: Slot[], fits: Likeness): [own: Slot, other: Slot][] {
  const claims = new Map(settled.map((slot) => [routeOf(slot), slot.part?.expression]));
  const waiting = new Set(unread);
  const pairs: [Slot, Slot][] = [];
  const likenesses: Likeness[] = [
    (own, other) => own.binding === other.binding && own.part?.expression === other.part?.expression,
    (own, other) => own.binding === other.binding,
    () => true,
  ];
  for (const alike of likenesses) {
    for (const own of waiting) {
      const free = (other: Slot): boolean =>
        !claims.has(routeOf(other)) ||
        (own.binding === other.binding && claims.get(routeOf(other)) === own.part?.expression);
      const other = others.find((slot) => alike(own, slot) && free(slot) && fits(own, slot));
      if (!other) continue;
      waiting.delete(own);
      claims.set(routeOf(other), own.part?.expression);
      own.holder.url = other.text;
      pairs.push([own, other]);
    }
  }
  return pairs;
}

/** Edits the documents, so that addresses which may be the same are. */
export function alignEndpoints(documents: Pair<JsonObject>, parts: Pair<UnreadPart[]>, blind: BlindSpots): void {
  const [olds, nexts] = [slotsOf(documents.old, parts.old), slotsOf(documents.next, parts.next)];
  if (olds.length * nexts.length > MOST_PAIRS) return;
  const read = nexts.filter(({ part }) => !part);
  for (const [next, old] of adopt(
    nexts.filter(({ part }) => part),
    read,
    olds,
    (next, old) => mayBeSame(old, next),
  )) {
    if (old.part && next.part && old.part.expression !== next.part.expression)
      blind.note({ old: [old.part], next: [next.part] });
  }
  const offered = new Set(nexts.map(routeOf));
  const lost = new Set(olds.filter((old) => old.part && !offered.has(routeOf(old))));
  adopt(
    [...lost],
    olds.filter((old) => !lost.has(old)),
    read,
    mayBeSame,
  );
}
