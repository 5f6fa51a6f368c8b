import { diff, type IChange } from 'json-diff-ts';
import { isObject, type Json, type Path, sameJson, toPointer, valueAt } from '../../util/json.js';
import { quote, quoteJson, quoteList } from '../../util/quote.js';
import { sameUrl } from '../card/address.js';
import type { Details, Located } from '../card/model.js';
import { changeRules } from '../rules/define.js';
import type { FoundChange } from '../rules/findings.js';

export const rules = changeRules({
  'detail-changed': {
    level: 'patch',
    why: "Something changed that no client binds to: a name, description, tag, example, link, price or a vendor's own field. Those that can alter behaviour are shown as worth a look.",
    fix: 'Raise the patch number, so that caches and registries notice.',
    example: "A skill's description is rewritten.",
  },
});

export interface Owner {
  /** For a table: "skill `refund`". */
  where: string;
  /** Starts the subject; empty for the card itself. */
  subject: string;
  /** In the head. */
  path: Path;
  skill?: string;
  /** The keys that are worth a look for this kind of owner. */
  notable?: string[];
  /** Pointers to values that another area compares. */
  skip?: ReadonlySet<string>;
}

const PRICE_OR_TRUST =
  /pric(?:e|ing)|cost|\bfees?\b|(?:^|[._-])ca(?:$|[._-])|certificate|ca_?(?:cert|bundle|url)|trust_?(?:root|anchor)/i;
const ENDPOINT = /endpoint|interface|base_?url|api_?(?:base|url)|server|^url$|^method$/i;
/** The diff library is slow on a list or object with very many entries, so that is reported whole. */
const MOST_ENTRIES = 200;

/** The value as the library should see it: without what is skipped, and with what is large as one leaf. */
function prepare(value: Json, path: Path, skip: ReadonlySet<string> | undefined): Json | undefined {
  if (skip?.size && skip.has(toPointer(path))) return undefined;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    if (value.length > MOST_ENTRIES) return JSON.stringify(value);
    return value.map((item, index) => prepare(item, [...path, index], skip) ?? null);
  }
  const entries = Object.entries(value).map(([key, child]) => [key, prepare(child, [...path, key], skip)] as const);
  const kept = entries.filter((entry): entry is [string, Json] => entry[1] !== undefined);
  if (kept.length === 0 && entries.length > 0) return undefined;
  return kept.length > MOST_ENTRIES ? JSON.stringify(kept) : Object.fromEntries(kept);
}

/** The paths that differ. The library compares lists by position, so one that grew or shrank counts as a whole. */
function* changedPaths(changes: IChange[], old: Json | undefined, next: Json | undefined, path: Path): Iterable<Path> {
  // A change of type comes as a removal and an addition of one key.
  for (const [key, { changes: inner }] of new Map(changes.map((change) => [change.key, change]))) {
    const [before, after] = [valueAt(old, [key]), valueAt(next, [key])];
    const whole =
      Array.isArray(before) && Array.isArray(after) && (before.length !== after.length || !before.every(isObject));
    if (inner && !whole) yield* changedPaths(inner, before, after, [...path, key]);
    else if (!sameJson(before, after)) yield [...path, key];
  }
}

/** The places within a detail where its two values differ. */
function editsWithin(old: Located<Json> | undefined, next: Located<Json> | undefined, skip: Owner['skip']): Path[] {
  // Most edits are to a text, which has no parts.
  if (typeof old?.value !== 'object' && typeof next?.value !== 'object' && !skip?.size) return [[]];
  const [before = {}, after = {}] = [old, next].map((detail): Json => {
    const value = detail && prepare(detail.value, detail.path, skip);
    return value === undefined ? {} : { value };
  });
  return Array.from(changedPaths(diff(before, after), before, after, []), (path) => path.slice(1));
}

function describeLists(old: Json[], next: Json[]): string {
  const texts = (list: Json[]): Set<string> =>
    new Set(list.map((item) => (typeof item === 'string' ? item : JSON.stringify(item))));
  const [before, after] = [texts(old), texts(next)];
  const gained = [...after].filter((item) => !before.has(item));
  const lost = [...before].filter((item) => !after.has(item));
  const parts = [
    gained.length > 0 && `gained ${quoteList(gained, 3)}`,
    lost.length > 0 && `lost ${quoteList(lost, 3)}`,
  ];
  return parts.filter(Boolean).join('; ') || (old.length === next.length ? 'reordered' : 'changed');
}

function describeEdit(old: Json | undefined, next: Json | undefined): string {
  const show = (value: Json): string => (typeof value === 'string' ? quote(value, 100) : quoteJson(value, 100));
  if (next === undefined) return 'removed';
  if (old === undefined) return `added: ${show(next)}`;
  if (Array.isArray(old) && Array.isArray(next)) return describeLists(old, next);
  if (isObject(old) && isObject(next)) return 'changed';
  if (typeof old === 'string' && typeof next === 'string' && Math.max(old.length, next.length) > 100)
    return 'rewritten';
  return `is now ${show(next)}, was ${show(old)}`;
}

const sameDetail = (old: Json | undefined, next: Json | undefined): boolean =>
  typeof old === 'string' && typeof next === 'string' ? sameUrl(old, next) : sameJson(old, next);

export function sameDetails(olds: Details, nexts: Details): boolean {
  for (const [label, { value }] of olds) if (!sameJson(value, nexts.get(label)?.value)) return false;
  return olds.size === nexts.size;
}

export function* detailChanges(olds: Details, nexts: Details, owner: Owner): Iterable<FoundChange> {
  for (const label of new Set([...olds.keys(), ...nexts.keys()])) {
    const old = olds.get(label);
    const next = nexts.get(label);
    if (sameJson(old?.value, next?.value)) continue;
    for (const path of editsWithin(old, next, owner.skip)) {
      const oldValue = valueAt(old?.value, path);
      const nextValue = valueAt(next?.value, path);
      if (sameDetail(oldValue, nextValue)) continue;
      const name = [label, ...path].join('.');
      yield {
        rule: rules['detail-changed'],
        subject: `${owner.subject} ${name}`.trim(),
        skill: owner.skill,
        where: owner.where,
        what: `${quote(name)} ${describeEdit(oldValue, nextValue)}`,
        notable:
          owner.notable?.includes(label) ||
          PRICE_OR_TRUST.test(name) ||
          (oldValue !== undefined && ENDPOINT.test(name)),
        at: next ? [...next.path, ...path] : owner.path,
        was: old && nextValue === undefined ? [...old.path, ...path] : undefined,
      };
    }
  }
}
