// How the default mode reads what Zod and Pydantic write, where plain JSON Schema would raise false alarms.
import { isObject, type Json, type JsonObject, valueAt } from '../../../util/json.js';

/** What only a look at both schemas of a pair can tell about reading one of them. */
export interface Conventions {
  /** Set when a bound lies beyond ±(2^53 − 1), which then cannot stand for "no bound". */
  keepsSafeBounds?: boolean;
  /** The tags of an output's unions. A model that is left alone after its union is gone still writes its tag. */
  writtenTags?: ReadonlySet<string>;
  /** For each closed object of the old output, the properties that the new output adds to it. */
  gained?: ReadonlyMap<Json, readonly string[]>;
}

const isBound = (keyword: string): boolean => /^(m|exclusiveM)(in|ax)imum$/.test(keyword);
const isInteger = ({ type }: JsonObject): boolean => [type].flat().includes('integer');

/** Zod writes these bounds on every integer. */
export const isSafeBound = (keyword: string, schema: JsonObject): boolean =>
  schema[keyword] === (keyword === 'maximum' ? Number.MAX_SAFE_INTEGER : Number.MIN_SAFE_INTEGER) &&
  (keyword === 'maximum' || keyword === 'minimum') &&
  isInteger(schema);

export const isVastBound = (keyword: string, value: Json): boolean =>
  typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER && isBound(keyword);

/** The property by which a `discriminator` picks one alternative. A value that lacks it is refused. */
export function tagOf({ discriminator }: JsonObject): string | undefined {
  const name = isObject(discriminator) ? discriminator.propertyName : undefined;
  return typeof name === 'string' ? name : undefined;
}

const hasDefaultTag = (keywords: JsonObject, name: string): boolean =>
  ['const', 'default'].every((keyword) => valueAt(keywords, ['properties', name, keyword]) !== undefined);

/** Adds to a schema's keywords what the conventions imply. */
export function applyConventions(schema: JsonObject, keywords: JsonObject, { writtenTags, gained }: Conventions): void {
  const required = (keywords.required ?? []) as string[];
  const tags = [...(writtenTags ?? [])].filter((name) => hasDefaultTag(keywords, name));
  if (tags.length > 0) keywords.required = [...required, ...tags];
  const names = gained?.get(schema);
  if (!names) return;
  keywords.properties = {
    ...Object.fromEntries(names.map((name) => [name, true])),
    ...(keywords.properties as JsonObject),
  };
}
