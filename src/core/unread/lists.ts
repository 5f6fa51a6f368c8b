// Compares lists that may have more entries than were read.
import { isObject, type Json, valueAt } from '../../util/json.js';
import type { UnreadPart } from '../card/source-map.js';
import { type Matching, match, type Pair } from '../changes/matching.js';
import { guardedAt } from './parts.js';
import { type BlindSpots, changedParts, hasUnread, type Spot, spotIn } from './spot.js';

export type Aligned = Pair<Json | undefined>;
type Align = (spots: Pair<Spot>) => Aligned;

/** The lists whose entries are known by a key, and keep their indices since findings lead into them. */
const IDENTITIES = new Map([
  ['skills', 'id'],
  ['capabilities', 'id'],
  ['capabilities/extensions', 'uri'],
  ['supportedInterfaces', 'url'],
  ['additionalInterfaces', 'url'],
]);

/** The parts that keep an entry from being told from any other. */
export function namelessParts(entry: Spot): UnreadPart[] {
  const { value, parts, path } = entry;
  const key = IDENTITIES.get(path.slice(0, -1).join('/'));
  if (key)
    return valueAt(value, [key]) === undefined && typeof value !== 'string'
      ? [...parts, ...spotIn(entry, key).parts]
      : [];
  if (typeof value === 'object' && Object.keys(value ?? {}).length > 0) return [];
  return path.at(-2) === 'securityRequirements' ? [...parts, ...spotIn(entry, 'schemes').parts] : parts;
}

function entriesOf(list: Spot): { known: Spot[]; parts: UnreadPart[] } {
  const indices = new Set([...Object.keys(list.value ?? []), ...list.below.keys()]);
  const entries = [...indices].map((index) => spotIn(list, Number(index)));
  return {
    known: entries.filter((entry) => entry.value !== undefined && namelessParts(entry).length === 0),
    parts: [...list.parts, ...entries.flatMap(namelessParts)],
  };
}

const nameOf = ({ value }: Spot): string | undefined =>
  isObject(value) ? JSON.stringify(value.id ?? value.uri ?? value.url ?? value.name) : undefined;

/** From the closest likeness to the loosest. An object with no name goes by its keys, and at last by its place. */
const LIKENESSES: ((entry: Spot) => string | undefined)[] = [
  (entry) =>
    nameOf(entry)?.concat(String(valueAt(entry.value, ['protocolBinding']) ?? valueAt(entry.value, ['transport']))),
  nameOf,
  (entry) => (hasUnread(entry) ? undefined : JSON.stringify(entry.value)),
  (entry) =>
    isObject(entry.value) && !nameOf(entry)
      ? Object.keys(entry.value.schemes ?? entry.value)
          .sort()
          .join()
      : undefined,
];

function pairEntries(olds: Spot[], nexts: Spot[]): Matching<Spot> {
  let matching: Matching<Spot> = { removed: olds, added: nexts, shared: [] };
  for (const likeness of LIKENESSES) {
    const rest = match(matching.removed, matching.added, likeness);
    matching = { ...rest, shared: [...matching.shared, ...rest.shared] };
  }
  return matching;
}

/**
 * An entry that one side lacks is set aside when that side has an unread part of its own, which may hold it.
 * A part that both sides have holds the same on both, so beside it an entry really comes or goes.
 */
export function alignLists({ old, next }: Pair<Spot>, align: Align, blind: BlindSpots): Aligned {
  const [before, after] = [entriesOf(old), entriesOf(next)];
  const changed = changedParts(before.parts, after.parts);
  const { removed, added, shared } = pairEntries(before.known, after.known);
  const guarded = guardedAt(next.path);
  if (guarded) for (const { path } of removed) blind.hide(changed.next, path);
  // An empty list of these is a promise too: no credentials are needed, or the default modes apply.
  const saidNone = before.known.length + before.parts.length === 0;
  if (saidNone && (guarded === 'modes' || guarded === 'authentication')) blind.hide(changed.next, old.path);
  if (guarded || changed.old.length > 0) blind.note(changed);

  const kept = new Map<Spot, Json | undefined>();
  for (const entry of changed.next.length > 0 ? [] : removed) kept.set(entry, entry.value);
  for (const entry of changed.old.length > 0 ? [] : added) kept.set(entry, entry.value);
  for (const pair of shared) {
    const values = align(pair);
    kept.set(pair.old, values.old).set(pair.next, values.next);
  }
  if (!IDENTITIES.has(next.path.join('/'))) {
    const valuesOf = (known: Spot[]): Json[] =>
      known.map((entry) => kept.get(entry)).filter((value) => value !== undefined);
    return { old: valuesOf(before.known), next: valuesOf(after.known) };
  }

  // What is set aside becomes null, as often on one side as on the other, so that the nulls are no change.
  const keptOf = (known: Spot[]): Spot[] => known.filter((entry) => kept.has(entry));
  const setAside = ({ value }: Spot, known: Spot[]): number => Object.keys(value ?? []).length - keptOf(known).length;
  const blanks = Math.max(setAside(old, before.known), setAside(next, after.known));
  const withBlanks = ({ value }: Spot, entries: Spot[]): Json[] | undefined => {
    const list = new Array<Json>(entries.length + blanks).fill(null);
    for (const entry of entries) list[Number(entry.path.at(-1))] = kept.get(entry) ?? null;
    return value === undefined && list.length === 0 ? undefined : list;
  };
  return { old: withBlanks(old, keptOf(before.known)), next: withBlanks(next, keptOf(after.known)) };
}
