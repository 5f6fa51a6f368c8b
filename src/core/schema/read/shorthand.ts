// Cards hold things in place of a schema: a shorthand such as `{"order": "string"}`, a type name, a sample value.
// JSON Schema would take their keys for annotations, and so pass any change to them.
import { isObject, type Json, type JsonObject } from '../../../util/json.js';
import type { Budget } from '../budget.js';
import { keyOf } from '../logic/types.js';
import { containersIn, type Documents, type SchemaSite } from './documents.js';
import { isConstraint, shapeOf } from './keywords.js';

/** With one of these well formed, an object is meant as a JSON Schema. */
const SURE_SIGNS = ['type', 'properties', 'enum', 'const', 'allOf', 'anyOf', 'oneOf', '$ref', '$schema'];
/** The annotation under which a reader keeps what is no schema, so that its rewording is seen. */
export const WORDING = 'wording';
const WORDING_KEY = /^(title|description|markdownDescription|summary|label|help|\$comment|examples?)$/;
const KNOWN_ANNOTATION =
  /^(x-.*|default|deprecated|(read|write)Only|content(Encoding|MediaType)|discriminator|externalDocs|xml|errorMessage|enum[A-Z].*|propertyOrder.*)$/;
const TYPE = 'str(ing)?|number|int(eger)?|float|bool(ean)?|object|dict|array|list';
const TYPE_NAME = new RegExp(`^(${TYPE})($|[?[<]| ?[|(,]| - )`);
/** In a sentence that stands for a property, these words and marks may be its whole contract. */
const TELLING = new RegExp(`\\b(${TYPE}|null|required|optional|not?|only|max\\w*|min\\w*|most|least)\\b|\\d+`, 'g');
const LISTS_VALUES = /[,|/:{[<"`]|\b(or|one of)\b/i;

const isTypeName = (value: Json): boolean => typeof value === 'string' && TYPE_NAME.test(value);

function namesType(value: Json): boolean {
  if (typeof value !== 'object' || value === null) return isTypeName(value);
  return (isObject(value) && typeof value.$ref === 'string') || Object.values(value).some(namesType);
}

const isWording = (key: string, value: Json): boolean =>
  WORDING_KEY.test(key) && (key.startsWith('example') || typeof value === 'string');

/** The keys that JSON Schema would pass over, though they seem to name properties. None in a real schema. */
export function shorthandKeys(schema: JsonObject): string[] {
  const others = Object.entries(schema).filter(([key]) => !isConstraint(key) && !/^(\$|x-|definitions$)/.test(key));
  if (others.length === 0) return [];
  const unknown = others.filter(([key, value]) => !isWording(key, value) && !KNOWN_ANNOTATION.test(key));
  // `{"type": "object", "fields": […]}` lists its properties in a way of its own.
  const isBareObject = schema.type === 'object' && !schema.properties;
  const isSchema =
    SURE_SIGNS.some((key) => key in schema && shapeOf(key)?.fits(schema[key] as Json)) &&
    !unknown.some(([, value]) => namesType(value) || (isBareObject && value && typeof value === 'object'));
  if (isSchema) return [];
  const namedLikeAnnotations = schema.properties ? [] : others.filter(([, value]) => isTypeName(value));
  return [...unknown, ...namedLikeAnnotations].map(([key]) => key);
}

const isSentence = (text: string): boolean => text.trim().split(/\s+/).length > 2 && !LISTS_VALUES.test(text);

function withoutWording(value: Json): Json {
  if (typeof value === 'string') return isSentence(value) ? { says: value.toLowerCase().match(TELLING) } : value;
  if (Array.isArray(value)) return value.map(withoutWording);
  if (!isObject(value)) return value;
  const kept = Object.entries(value).filter(([key, entry]) => !isWording(key, entry) || isTypeName(entry));
  return Object.fromEntries(kept.map(([key, entry]) => [key, withoutWording(entry)]));
}

/** A text that two such values share when they differ only in wording and in the order of keys. */
export const substanceOf = (value: Json): string => keyOf(withoutWording(value));

/** A value, followed by all that the `$ref`s in it lead to. */
export function withTargets(start: SchemaSite, documents: Documents, budget: Budget): Json[] {
  const targets = new Set<Json>();
  const sites = [start];
  for (const site of sites) {
    budget.spend();
    // Sorted, so that the order of the targets does not move with the order of keys.
    const children = containersIn(site).sort((a, b) => (`${a.keys}` < `${b.keys}` ? -1 : 1));
    for (const child of children) sites.push(child);
    if (!isObject(site.value) || typeof site.value.$ref !== 'string') continue;
    const target = documents.resolve(site, '$ref');
    if ('dangling' in target) targets.add(target.address);
    else if (targets.size < targets.add(target.value).size) sites.push(target);
  }
  return [start.value, ...targets];
}
