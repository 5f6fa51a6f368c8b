import fc from 'fast-check';
import { objectsIn } from './rewrites.js';

// Few names, numbers and texts, so that keywords collide and a small set of values can tell schemas apart.
const NAMES = ['a', 'b', 'ab', 'c'];
const PATTERNS = ['^a', 'b$', '^[ab]*$', '^a+$', 'ab', '^.{2}$', '^(?!ab)', '\\d', '^(a|b)c?$'];
const SCALARS = [
  null,
  true,
  false,
  -1,
  0,
  0.5,
  1,
  1.5,
  2,
  3,
  4,
  6,
  '',
  'a',
  'b',
  'c',
  'ab',
  'aa',
  'ba',
  'abc',
  'a1',
  'aaaa',
];
const TYPES = ['null', 'boolean', 'integer', 'number', 'string', 'array', 'object'];

const name = fc.constantFrom(...NAMES);
const names = fc.uniqueArray(name, { minLength: 1, maxLength: 2 });
const count = fc.integer({ min: 0, max: 3 });
const limit = fc.constantFrom(-1, 0, 0.5, 1, 2, 3, 4);
const pattern = fc.constantFrom(...PATTERNS);
const keyed = (keys, values, maxKeys = 2) =>
  fc.dictionary(keys, values, { minKeys: 1, maxKeys, noNullPrototype: true });
const only = (keyword, value) => value.map((inner) => ({ [keyword]: inner }));

function anyValue(depth) {
  const scalar = fc.constantFrom(...SCALARS);
  if (depth === 0) return scalar;
  const inner = anyValue(depth - 1);
  const object = fc.dictionary(fc.constantFrom(...NAMES, 'x', 'a1'), inner, { maxKeys: 4, noNullPrototype: true });
  return fc.oneof(scalar, fc.array(inner, { maxLength: 4 }), object);
}

export const value = anyValue(2);

const assertion = fc.oneof(
  { weight: 5, arbitrary: only('type', fc.constantFrom(...TYPES)) },
  only('type', fc.uniqueArray(fc.constantFrom(...TYPES), { minLength: 2, maxLength: 3 })),
  only('enum', fc.array(anyValue(1), { minLength: 1, maxLength: 4 })),
  fc.record({ type: fc.constantFrom(...TYPES), nullable: fc.constant(true) }, { noNullPrototype: true }),
  only('const', fc.constantFrom(...SCALARS)),
  ...['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum'].map((keyword) => only(keyword, limit)),
  ...['Length', 'Items', 'Properties'].flatMap((noun) => [only(`min${noun}`, count), only(`max${noun}`, count)]),
  only('multipleOf', fc.constantFrom(0.5, 1, 1.5, 2, 3)),
  only('pattern', pattern),
  only('uniqueItems', fc.boolean()),
  { weight: 2, arbitrary: only('required', names) },
  only('dependentRequired', keyed(name, names)),
);

function keywordOf(depth, unevaluated) {
  if (depth === 0) return assertion;
  const inner = schemaOf(depth - 1, unevaluated);
  // A reference to the root is always a step inside the value, or validation would never end.
  const child = fc.oneof({ weight: 12, arbitrary: inner }, fc.constant({ $ref: '#' }));
  const list = fc.array(inner, { minLength: 1, maxLength: 3 });
  return fc.oneof(
    { weight: 10, arbitrary: assertion },
    { weight: 4, arbitrary: only('properties', keyed(name, child, 3)) },
    only('patternProperties', keyed(pattern, child)),
    only('propertyNames', inner),
    only('prefixItems', fc.array(child, { minLength: 1, maxLength: 2 })),
    only('dependentSchemas', keyed(name, inner)),
    only('not', inner),
    ...['additionalProperties', 'items', ...unevaluated].map((keyword) => only(keyword, child)),
    ...['allOf', 'anyOf', 'oneOf'].map((keyword) => only(keyword, list)),
    fc.record({ if: inner, then: inner, else: inner }, { requiredKeys: ['if', 'then'], noNullPrototype: true }),
    fc.record(
      { contains: inner, minContains: count, maxContains: count },
      { requiredKeys: ['contains'], noNullPrototype: true },
    ),
  );
}

function schemaOf(depth, unevaluated) {
  const keywords = fc.array(keywordOf(depth, unevaluated), { minLength: 1, maxLength: 3 });
  return fc.oneof({ weight: 10, arbitrary: keywords.map((parts) => Object.assign({}, ...parts)) }, fc.boolean());
}

/** A copy with one keyword set or removed, somewhere. */
function edited(schema, { where, keyword, removes }) {
  const copy = JSON.parse(JSON.stringify(schema));
  const places = objectsIn(copy);
  const place = places[where % places.length];
  if (removes && place) delete place[Object.keys(place)[where % Object.keys(place).length]];
  else if (place) Object.assign(place, keyword);
  // ajv refuses `nullable` with no `type`.
  if (place && !place.type) delete place.nullable;
  return copy;
}

/** Mostly a schema and an edit of it, and sometimes two that are unrelated. */
export function schemaPairs({ unevaluated = false } = {}) {
  const extra = unevaluated ? ['unevaluatedProperties', 'unevaluatedItems', 'unevaluatedProperties'] : [];
  const schema = schemaOf(3, extra);
  const edit = fc.record({ where: fc.nat(1000), keyword: keywordOf(1, extra), removes: fc.boolean() });
  const related = fc
    .tuple(schema, fc.array(edit, { minLength: 1, maxLength: 2 }))
    .map(([old, edits]) => [old, edits.reduce(edited, old)]);
  return fc.oneof({ weight: 4, arbitrary: related }, fc.tuple(schema, schema));
}

const atom = fc.constantFrom('a', 'b', 'c', '1', ' ', '.', '[ab]', '[^a]', '\\d', '\\w', '\\s');
const anchor = fc.constantFrom('^', '$', '\\b', '\\B', '(?<=a)', '(?<![ab])');
const quantifier = fc.constantFrom('', '', '', '*', '+', '?', '{2}', '{1,2}', '{2,}', '*?');

function regexOf(depth) {
  const inner = depth > 0 && regexOf(depth - 1);
  const quantified = (body) => fc.tuple(body, quantifier).map((parts) => parts.join(''));
  const nested = inner
    ? [
        quantified(inner.map((body) => `(${body})`)),
        fc.tuple(fc.constantFrom('=', '!'), inner).map(([sign, body]) => `(?${sign}${body})`),
      ]
    : [];
  const sequence = fc.array(fc.oneof({ weight: 3, arbitrary: quantified(atom) }, anchor, ...nested), { maxLength: 3 });
  return fc
    .array(
      sequence.map((parts) => parts.join('')),
      { minLength: 1, maxLength: 2 },
    )
    .map((parts) => parts.join('|'));
}

export const regex = regexOf(2);

/** Every text of up to four characters from those that the patterns tell apart. */
export const SHORT_TEXTS = [1, 2, 3, 4].reduce(
  (texts) => ['', ...texts.flatMap((text) => [...'abc1 \n'].map((next) => next + text))],
  [''],
);
