// Work that is not bounded shows here as a test that never ends.
import { describe, expect, it } from 'vitest';
import { compareSchemas, Reserve, rejection, schemaChanges, schemaFaults } from '../../src/core/schema/index.js';
import { array, integer, object, range, string } from './shapes.js';

const INPUT = { direction: 'input' };
const kinds = (old, next) => schemaChanges(old, next, INPUT).map(({ kind }) => kind);
const upTo = (maximum) => ({ ...integer, maximum });
const tightened = (make) => compareSchemas(make(upTo(10)), make(upTo(5)), INPUT);
const nested = (depth, leaf, wrap) => range(depth, () => 0).reduce(wrap, leaf);
const chain = (length, leaf, link) => ({
  $ref: '#/$defs/0',
  $defs: { ...range(length, (index) => link({ $ref: `#/$defs/${index + 1}` })), [length]: leaf },
});

describe('long lists', () => {
  const values = range(50_000, (index) => `v${index}`);

  it('finds one value removed or added among 50,000, and sees no change in their order', () => {
    expect(schemaChanges({ enum: values }, { enum: values.slice(0, -1) }, INPUT)).toMatchObject([
      { example: 'v49999' },
    ]);
    expect(kinds({ enum: values }, { enum: [...values, 'w'] })).toEqual(['compatible']);
    expect(kinds({ enum: values }, { enum: values.toReversed() })).toEqual([]);
  });

  it('reads a `oneOf` of typed constants as a list', () => {
    const oneOf = (count) => ({ oneOf: values.slice(0, count).map((value) => ({ ...string, const: value })) });
    expect(compareSchemas(oneOf(3000), oneOf(2999), INPUT).example).toBe('v2999');
  });
});

describe('a pattern that backtracks', () => {
  const [pattern, bait] = ['^(a+)+$', `${'a'.repeat(60)}!`];

  it('is decided, also where ajv is asked', () => {
    for (const rest of [{}, { unevaluatedProperties: false }]) {
      const { example } = compareSchemas(object({ a: { const: bait } }, rest), object({ a: { pattern } }, rest), INPUT);
      expect(example).toEqual({ a: bait });
    }
  });

  it('is checked and applied to a value', () => {
    expect(schemaFaults({ pattern, default: bait }, {})).toEqual([]);
    expect(rejection({ pattern }, bait, {})).toContain(pattern);
  });

  it('is unknown when a backreference matters', () => {
    expect(compareSchemas({ const: 'abab' }, { pattern: '^(ab)\\1$' }, INPUT).reasons).toMatchObject([
      { kind: 'unknown', message: expect.stringContaining('because of `pattern`') },
    ]);
  });
});

describe('cycles and depth', () => {
  it.each([
    ['a reference to itself', (leaf) => ({ $ref: '#', ...leaf })],
    ['its own negation', (leaf) => ({ not: { $ref: '#' }, ...leaf })],
    ['100,000 levels', (leaf) => nested(100_000, leaf, (inner) => array(inner))],
  ])('has no verdict on %s', (_, make) => expect(tightened(make).verdict).toBe('unknown'));

  it('finds a break 256 levels down', () => {
    const { example } = tightened((leaf) => nested(256, leaf, (a) => object({ a })));
    expect(example).toEqual(nested(256, 6, (a) => ({ a })));
  });

  it('reports a definition that is reached in 2^60 ways ten times', () => {
    expect(tightened((leaf) => chain(60, leaf, (next) => object({ a: next, b: { ...next } }))).reasons).toHaveLength(
      10,
    );
  });
});

describe('huge examples', () => {
  it.each([
    ['minItems', (leaf) => array(leaf, { minItems: 1e9 })],
    ['minLength', ({ maximum }) => ({ ...string, minLength: 1e9 - maximum, pattern: '^a' })],
    ['nested minItems', (leaf) => nested(8, leaf, (inner) => array(inner, { minItems: 1000 }))],
    ['shared definitions', (leaf) => chain(60, leaf, (a) => object({ a, b: { ...a } }, { required: ['a', 'b'] }))],
  ])('are not built for %s', (_, make) => {
    const { verdict, reasons } = tightened(make);
    expect([verdict, reasons[0].message]).toEqual([
      'unknown',
      expect.stringContaining('an example would be too large'),
    ]);
  });

  it('are not needed to prove a huge bound compatible', () => {
    expect(kinds({ minItems: 1e9, minLength: 1e9 }, { minItems: 1e9 - 1, minLength: 1e9 })).toEqual(['compatible']);
  });

  it('are left out once a report holds several', () => {
    const texts = (rest) => object({ ...range(10, () => ({ ...string, ...rest })) });
    const { reasons } = compareSchemas(texts({}), texts({ maxLength: 1e6 }), INPUT);
    expect(reasons.map(({ kind }) => kind)).toEqual(range(10, () => 'breaking'));
    expect(JSON.stringify(reasons).length).toBeLessThan(5e6);
  });
});

describe('a blow-up', () => {
  it('of alternatives still shows a break', () => {
    const either = (name, leaf) => object({ [name]: leaf }, { required: [name] });
    const choices = (leaf) => ({
      allOf: range(40, (n) => ({ anyOf: [either(`a${n}`, leaf), either(`b${n}`, leaf)] })),
    });
    expect(tightened(choices).reasons[0].message).toBe('`a0` is now at most 5, was 10');
  });

  it('in many schemas draws on one reserve, and leaves enough for an everyday edit', () => {
    const reserve = Object.assign(new Reserve(), { steps: 100_000 });
    const hard = (tail) => ({ pattern: `^[ab]*a${tail}$` });
    const results = range(50, () => schemaChanges(hard('[ab]{40}'), hard('[ab]{39}[ab]'), INPUT, reserve));
    expect(new Set(results.flat().map(({ kind }) => kind))).toEqual(new Set(['unknown']));
    expect(reserve.steps).toBeGreaterThan(-1_000_000);
    expect(schemaChanges(object({ a: upTo(10) }), object({ a: upTo(5) }), INPUT, reserve)).toMatchObject([
      { example: { a: 6 } },
    ]);
  });
});

it.each(['__proto__', 'constructor', 'toString'])('treats a property named %s like any other', (name) => {
  const old = object({ [name]: upTo(10) });
  const { reasons } = compareSchemas(old, object({ [name]: upTo(5) }, { required: [name] }), INPUT);
  expect(reasons.map(({ example }) => JSON.stringify(example))).toEqual(['{}', `{"${name}":6}`]);
  expect(kinds(old, object({}))).toEqual(['breaking']);
});
