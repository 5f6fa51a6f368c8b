import { isObject, type Json, type JsonObject, type Path } from '../../util/json.js';
import { nearest } from '../../util/nearest.js';
import { quote, quoteJson } from '../../util/quote.js';
import { TYPE_NAMES } from './logic/types.js';
import { Documents, placeOf, REFERENCE_KEYWORDS, type SchemaSite, subschemas } from './read/documents.js';
import { isSchema, shapeOf } from './read/keywords.js';
import { flagsFor } from './text/pattern.js';
import type { SchemaContext, SchemaFault } from './types.js';

function hintFor(keyword: string, value: Json): string {
  if (keyword === 'required' && value === true) return '; list the name in the `required` of the enclosing object';
  const meant =
    keyword === 'type' && typeof value === 'string' && nearest(value, TYPE_NAMES.keys() as Iterable<string>);
  return meant ? `; did you mean ${quote(meant)}?` : '';
}

function* mistakesIn(schema: JsonObject): Generator<[message: string, path: Path]> {
  for (const [keyword, value] of Object.entries(schema)) {
    const shape = shapeOf(keyword);
    if (!shape) continue;
    if (!shape.fits(value)) {
      yield [
        `${quote(keyword)} must be ${shape.expected}, not ${quoteJson(value, 60)}${hintFor(keyword, value)}`,
        [keyword],
      ];
    } else if (keyword === 'pattern' || keyword === 'patternProperties') {
      for (const source of typeof value === 'string' ? [value] : Object.keys(value as JsonObject)) {
        const path = keyword === 'pattern' ? [keyword] : [keyword, source];
        if (flagsFor(source) === undefined) yield [`${quote(source)} is not a valid regular expression`, path];
      }
    }
  }
}

/** The mistakes in a schema and in all that it refers to. It accepts the spellings of every draft. */
export function schemaFaults(schema: Json, context: SchemaContext): SchemaFault[] {
  const documents = new Documents(schema, context);
  const faults: SchemaFault[] = [];
  const seen = new Set<Json>();
  const sites: SchemaSite[] = [documents.schema];
  for (const site of sites) {
    const { value } = site;
    if (!isSchema(value)) {
      const message = `a schema must be an object, true or false, not ${quoteJson(value, 60)}`;
      faults.push({ message, place: placeOf(site) });
    }
    if (!isObject(value) || seen.has(value)) continue;
    seen.add(value);
    for (const [message, path] of mistakesIn(value)) faults.push({ message, place: placeOf(site, ...path) });
    for (const child of subschemas(site)) sites.push(child);
    for (const keyword of REFERENCE_KEYWORDS) {
      const reference = value[keyword];
      if (typeof reference !== 'string') continue;
      const target = documents.resolve(site, keyword);
      const place = (): SchemaFault['place'] => placeOf(site, keyword);
      if ('dangling' in target) {
        const { dangling, missingFile } = target;
        const message = `${quote(reference)} points to nothing`;
        if (dangling || missingFile) faults.push({ message, place: place(), missingFile });
      } else if (isSchema(target.value)) sites.push(target);
      else faults.push({ message: `${quote(reference)} points to something that is no schema`, place: place() });
    }
  }
  return faults;
}
