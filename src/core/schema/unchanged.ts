import { isObject, type Json, sameJson } from '../../util/json.js';
import { containersIn, type Documents, REFERENCE_KEYWORDS, type SchemaSite, within } from './read/documents.js';

/** Whether two schemas are written alike, and so is everything that their references reach. */
export function isUnchanged(old: Documents, next: Documents): boolean {
  if (!sameJson(old.schema.value, next.schema.value)) return false;
  const seen = new Map<Json, Json>();
  let [isDynamic, leavesSchema] = [false, false];
  const pairs: [SchemaSite, SchemaSite][] = [[old.schema, next.schema]];
  for (const [before, after] of pairs) {
    if (seen.get(before.value) === after.value) continue;
    seen.set(before.value, after.value);
    // Not only subschemas, as a shorthand may hold a `$ref` too.
    for (const child of containersIn(before)) pairs.push([child, within(after, child.keys)]);
    if (!isObject(before.value)) continue;
    for (const keyword of REFERENCE_KEYWORDS) {
      if (typeof before.value[keyword] !== 'string') continue;
      isDynamic ||= keyword !== '$ref';
      const [from, to] = [old.resolve(before, keyword), next.resolve(after, keyword)];
      if ('dangling' in from || 'dangling' in to) {
        if (!('dangling' in from && 'dangling' in to && from.address === to.address)) return false;
      } else if (seen.get(from.value) !== to.value) {
        if (from.draft !== to.draft || !sameJson(from.value, to.value)) return false;
        leavesSchema ||= from.document !== 'schema';
        pairs.push([from, to]);
      }
    }
  }
  // A dynamic anchor in another document can change where no reference points.
  return !(isDynamic && leavesSchema);
}
