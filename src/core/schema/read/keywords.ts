import { isObject, type Json, type JsonObject, type Path } from '../../../util/json.js';
import { TYPE_NAMES } from '../logic/types.js';

/** Drafts 4 to 7 are read alike. With no `$schema`, the keywords of every draft count. */
export type Draft = 7 | 2019 | 2020 | 'any';

interface Shape {
  /** What the keyword's value must be, in words for an error. */
  expected: string;
  fits: (value: Json) => boolean;
  /** Where the schemas inside the value are. */
  holds?: (value: Json) => Path[];
}

export const isSchema = (value: unknown): value is JsonObject | boolean =>
  typeof value === 'boolean' || isObject(value);
const isString = (value: Json): boolean => typeof value === 'string';
const isNames = (value: Json): boolean => Array.isArray(value) && value.every(isString);
const members = (value: Json): Path[] =>
  Array.isArray(value) ? value.map((_, index) => [index]) : Object.keys(value as JsonObject).map((key) => [key]);

const STRING: Shape = { expected: 'a string', fits: isString };
const FLAG: Shape = { expected: 'true or false', fits: (value) => typeof value === 'boolean' };
const NUMBER: Shape = { expected: 'a number', fits: Number.isFinite };
const EXCLUSIVE: Shape = { expected: 'a number', fits: (value) => NUMBER.fits(value) || FLAG.fits(value) };
const COUNT: Shape = {
  expected: 'a whole number, 0 or more',
  fits: (value) => Number.isInteger(value) && Number(value) >= 0,
};
const SCHEMA: Shape = { expected: 'a schema', fits: isSchema, holds: () => [[]] };
const SCHEMA_MAP: Shape = { expected: 'an object of schemas', fits: isObject, holds: members };
const SCHEMA_LIST: Shape = {
  expected: 'a list of one or more schemas',
  fits: (value) => Array.isArray(value) && value.length > 0,
  holds: members,
};
const ANYTHING: Shape = { expected: 'a value', fits: () => true };

const all = (shape: Shape, keywords: string): [string, Shape][] =>
  keywords.split(' ').map((keyword) => [keyword, shape]);

/** The keywords that constrain a value. */
const CONSTRAINTS = new Map<string, Shape>([
  ...all(STRING, '$ref $dynamicRef $recursiveRef pattern format'),
  ...all(FLAG, 'uniqueItems nullable'),
  ...all(NUMBER, 'minimum maximum'),
  ...all(EXCLUSIVE, 'exclusiveMinimum exclusiveMaximum'),
  ...all(COUNT, 'minLength maxLength minItems maxItems minProperties maxProperties minContains maxContains'),
  ...all(SCHEMA, 'not if then else contains additionalItems additionalProperties propertyNames'),
  ...all(SCHEMA, 'unevaluatedItems unevaluatedProperties'),
  ...all(SCHEMA_MAP, 'properties patternProperties dependentSchemas'),
  ...all(SCHEMA_LIST, 'allOf anyOf oneOf prefixItems'),
  ['const', ANYTHING],
  ['enum', { expected: 'a list', fits: Array.isArray }],
  ['required', { expected: 'a list of property names', fits: isNames }],
  ['multipleOf', { expected: 'a number above 0', fits: (value) => NUMBER.fits(value) && Number(value) > 0 }],
  [
    'type',
    {
      expected: 'string, number, integer, boolean, object, array or null, or a list of them',
      fits: (value) =>
        (Array.isArray(value) && value.length > 0 ? value : [value]).every((name) => TYPE_NAMES.has(name)),
    },
  ],
  [
    'items',
    {
      expected: 'a schema or a list of schemas',
      fits: (value) => isSchema(value) || Array.isArray(value),
      holds: (value) => (Array.isArray(value) ? members(value) : [[]]),
    },
  ],
  [
    'dependentRequired',
    {
      expected: 'an object of lists of names',
      fits: (value) => isObject(value) && Object.values(value).every(isNames),
    },
  ],
  [
    'dependencies',
    {
      expected: 'an object of schemas or lists of names',
      fits: (value) => isObject(value) && Object.values(value).every((entry) => isNames(entry) || isSchema(entry)),
      holds: (value) => Object.entries(value as JsonObject).flatMap(([key, entry]) => (isSchema(entry) ? [[key]] : [])),
    },
  ],
]);

/** The keywords that only name or store schemas. Renaming a definition, or inlining it, is no change. */
const PLUMBING = new Map<string, Shape>([
  ...all(STRING, '$schema $id $anchor $dynamicAnchor'),
  ...all(SCHEMA_MAP, '$defs definitions'),
  ...all(ANYTHING, 'id $recursiveAnchor $vocabulary'),
]);

const ANNOTATIONS = new Map(all(STRING, 'title description $comment'));

const SINCE_2019 = 'dependentRequired dependentSchemas minContains maxContains unevaluatedItems unevaluatedProperties';
const FOREIGN: Record<Draft, ReadonlySet<string>> = {
  7: new Set(`${SINCE_2019} $recursiveRef $dynamicRef prefixItems`.split(' ')),
  2019: new Set(['prefixItems']),
  2020: new Set(),
  any: new Set(),
};

export function draftOf(schema: Json | undefined): Draft | undefined {
  const address = isObject(schema) && schema.$schema;
  if (typeof address !== 'string') return undefined;
  if (address.includes('draft-0')) return 7;
  return address.includes('2019') ? 2019 : address.includes('2020') ? 2020 : undefined;
}

export const constrains = (keyword: string, draft: Draft): boolean =>
  CONSTRAINTS.has(keyword) && !FOREIGN[draft].has(keyword);
export const isConstraint = (keyword: string): boolean => CONSTRAINTS.has(keyword);
export const isPlumbing = (keyword: string): boolean => PLUMBING.has(keyword);

export const shapeOf = (keyword: string): Shape | undefined =>
  CONSTRAINTS.get(keyword) ?? PLUMBING.get(keyword) ?? ANNOTATIONS.get(keyword);

/** Where the schemas directly inside this one are. */
export function subschemaPaths(schema: JsonObject): Path[] {
  return Object.keys(schema).flatMap((keyword) => {
    const [shape, value] = [shapeOf(keyword), schema[keyword] as Json];
    return shape?.holds && shape.fits(value) ? shape.holds(value).map((path) => [keyword, ...path]) : [];
  });
}
