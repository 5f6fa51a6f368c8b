import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, it } from 'vitest';
import { compareSchemas } from '../../src/core/schema/index.js';
import { separates } from './oracle.js';
import { DRAFTS } from './rewrites.js';
import { said } from './said.js';
import { array, field, integer, number, object, string } from './shapes.js';

describe('one break is one sentence, with an example that ajv confirms', () => {
  const needs = (...required) => ({ required });
  const country = { properties: { country: { const: 'US' } }, required: ['country'] };

  it.each([
    ['`x` is now at most 500, was 1000', { ...integer, maximum: 1000 }, { ...integer, maximum: 500 }],
    ['`x` is now above 0, was at least 0', { ...number, minimum: 0 }, { ...number, exclusiveMinimum: 0 }],
    ['`x` is now a multiple of 0.1, was 0.01', { ...number, multipleOf: 0.01 }, { ...number, multipleOf: 0.1 }],
    ['`x` must now be an integer, was a number', number, integer],
    ['`x` must now be a string, was an array', array(string), string],
    ['`x` can no longer be null', { ...string, nullable: true }, string],
    ['`x` can no longer be `"fax"`', { enum: ['post', 'fax'] }, { enum: ['post'] }],
    ['`x` must now be `"post"` or `"fax"`', string, { ...string, enum: ['post', 'fax'] }],
    ['`x` can no longer be `"root"`', string, { ...string, not: { const: 'root' } }],
    ['`x` can no longer be `{}`', object({}), { type: 'object', not: { const: {} } }],
    ['`x` must now match `^\\d{4}$`, was `^\\d+$`', { pattern: '^\\d+$' }, { pattern: '^\\d{4}$' }],
    ['`x` must now be at most 3 characters long', { pattern: '^\\d{4}$' }, { pattern: '^\\d{4}$', maxLength: 3 }],
    ['`x` must now be in the format `email`', string, { ...string, format: 'email' }],
    ['`x` must now be in the format `int32`', integer, { ...integer, format: 'int32' }],
    ['`x[]` must now be an integer, was a string', array(string), array(integer)],
    ['`x[1]` must now be an integer', { prefixItems: [string] }, { prefixItems: [string, integer] }],
    ['`x` must now be free of duplicates', array(string), array(string, { uniqueItems: true })],
    ['`x` must now be an array with an item that is `"read"`', {}, { contains: { const: 'read' } }],
    ['`x.*` must now be an integer, was a string', { additionalProperties: string }, { additionalProperties: integer }],
    ['`x.*` must now be a string when its name matches `^x-`', {}, { patternProperties: { '^x-': string } }],
    ['`x` can no longer have undeclared properties', {}, { additionalProperties: false }],
    ['`x` can no longer have undeclared properties', {}, { unevaluatedProperties: false }],
    [
      '`x` must now have property names that are each at most 5 characters long',
      {},
      { propertyNames: { maxLength: 5 } },
    ],
    ['`x` must now have `email` or `phone`', {}, { anyOf: [needs('email'), needs('phone')] }],
    ['`x` must now have either `id` or `name`', object({}), object({}, { oneOf: [needs('id'), needs('name')] })],
    ['`x` can no longer have `id` and `name` together', object({}), object({}, { not: needs('id', 'name') })],
    ['`x.cvc` is now required when `x.card` is present', {}, { dependentRequired: { card: ['cvc'] } }],
    ['`x.zip` is now required when `x.country` is `"US"`', {}, { if: country, then: needs('zip') }],
    ['`x.vat` is now required when `x.country` is not `"US"`', {}, { if: country, else: needs('vat') }],
  ])('%s', (message, before, after) => {
    const [old, next] = [field(before), field(after)];
    const { reasons, example } = compareSchemas(old, next, { direction: 'input' });
    expect(reasons.map((reason) => reason.message)).toEqual([message]);
    expect(separates(example, old, next, { formats: true })).toBe(true);
  });
});

describe('an example', () => {
  it("holds the required properties only, with the schema's own examples", () => {
    const refund = (maximum) =>
      object(
        {
          order: { ...string, examples: ['A-1042'] },
          email: string,
          day: { ...string, format: 'date' },
          note: string,
          amount: { ...integer, maximum },
        },
        { required: ['order', 'email', 'day'] },
      );
    expect(compareSchemas(refund(1000), refund(500), { direction: 'input' }).example).toEqual({
      order: 'A-1042',
      email: 'user@example.com',
      day: '2030-01-15',
      amount: 501,
    });
  });

  it.each([
    [array(true, { prefixItems: [string] }), { contains: { const: 'a' } }],
    [array(true, { prefixItems: [string, string, string] }), { uniqueItems: true }],
  ])('is one that ajv confirms even where it skips keywords: %j with %j', (old, added) => {
    const next = { ...old, ...added };
    const { example } = compareSchemas(old, next, { direction: 'input' });
    const ajv = new Ajv2020({ strict: false });
    expect([ajv.validate(old, example), ajv.validate(next, example)]).toEqual([true, false]);
  });

  it("is checked at once, though the schema has ajv's `$async`", () => {
    expect(compareSchemas({}, { $async: true, multipleOf: 2 }, { direction: 'input' }).example).toBe(1);
  });

  it('leaves out a multiple that ajv, dividing in floating point, would refuse', () => {
    const price = { ...number, multipleOf: 0.01, examples: [19.99] };
    const [old, next] = [9, 5].map((maximum) => object({ price, count: { maximum } }, { required: ['price'] }));
    expect(separates(compareSchemas(old, next, { direction: 'input' }).example, old, next)).toBe(true);
  });
});

describe('what is no break', () => {
  it.each([
    ['a pattern within a length', { ...string, pattern: '^[A-Z]{3}$' }, { ...string, maxLength: 3 }],
    ['a pattern within another', { pattern: '^\\d{4}$' }, { pattern: '^[0-9]+$' }],
    ['an enum within a pattern', { enum: ['EUR', 'USD'] }, { pattern: '^[A-Z]+$' }],
    ['a pattern within an enum', { ...string, pattern: '^(on|off)$' }, { enum: ['on', 'off', 'auto'] }],
    ['a decimal multiple', { multipleOf: 0.07 }, { multipleOf: 0.01 }],
    ['a range within two', { ...integer, minimum: 1 }, { anyOf: [{ maximum: 5 }, { minimum: 6 }] }],
    ['distinct booleans within a count', array({ type: 'boolean' }, { uniqueItems: true }), { maxItems: 2 }],
  ])('%s', (_, old, next) => {
    expect(compareSchemas(old, next, { direction: 'input', strict: true })).toEqual({
      verdict: 'compatible',
      reasons: [],
    });
  });

  it('reordered alternatives that allow the same values', () => {
    const forms = [object({ id: {} }), object({ name: {} })];
    expect(said({ anyOf: forms }, { anyOf: forms.toReversed() })).toEqual([]);
  });

  it('two unions in the other order', () => {
    const unions = [
      ['card', 'iban'],
      ['email', 'phone'],
    ].map((names) => ({ anyOf: names.map((name) => object({ [name]: string })) }));
    expect(said({ allOf: unions }, { allOf: unions.toReversed() })).toEqual([]);
  });

  it('a move from draft 4 to 2020-12', () => {
    const old = object(
      { at: array([number, number], { additionalItems: false }), fee: { minimum: 0, exclusiveMinimum: true } },
      { $schema: DRAFTS[4], dependencies: { fee: ['at'] } },
    );
    const next = object(
      { at: array(false, { prefixItems: [number, number] }), fee: { exclusiveMinimum: 0 } },
      { $schema: DRAFTS[2020], dependentRequired: { fee: ['at'] } },
    );
    expect(said(old, next)).toEqual([]);
  });
});

describe('the default against strict', () => {
  const verdicts = (old, next, direction = 'input') =>
    [false, true].map((strict) => compareSchemas(old, next, { direction, strict }).verdict);

  it('lets an input declare a new optional property', () => {
    expect(verdicts(object({ a: string }), object({ a: string, b: integer }))).toEqual(['compatible', 'breaking']);
    expect(said(object({ a: string }), object({ a: string, b: integer }))).toEqual(['compatible: `b` was added']);
  });

  it.each([{ additionalProperties: string }, { patternProperties: { '^b': string } }])(
    'unless the name had a schema through %j',
    (rest) => expect(verdicts(object({}, rest), object({ b: integer }, rest))).toEqual(['breaking', 'breaking']),
  );

  it('counts a property that is no longer declared', () => {
    expect(verdicts(object({ a: string }), object({}))).toEqual(['breaking', 'compatible']);
    expect(verdicts(object({ a: {} }), object({}), 'output')).toEqual(['breaking', 'compatible']);
  });

  it('counts `format`', () => {
    expect(verdicts(string, { ...string, format: 'uuid' })).toEqual(['breaking', 'compatible']);
    expect(verdicts(string, { ...string, format: 'phone' })).toEqual(['unknown', 'compatible']);
  });
});

describe('an output', () => {
  it.each([
    ['breaking: `x` may now be `"failed"`', field({ enum: ['done'] }), field({ enum: ['done', 'failed'] })],
    ['breaking: `x` may now be null', field(string), field({ type: ['string', 'null'] })],
    ['breaking: `x` is no longer required', { ...field(string), required: ['x'] }, field(string)],
    ['breaking: `x` was removed', { ...field(string), required: ['x'] }, object({})],
    [
      'compatible: `x` was added',
      object({}, { additionalProperties: false }),
      object({ x: string }, { additionalProperties: false }),
    ],
    ['compatible: `x` is now required', field(string), { ...field(string), required: ['x'] }],
    ['compatible: `x` was added', object({}), field(string)],
  ])('%s', (finding, old, next) => {
    expect(said(old, next, 'output')).toEqual([finding]);
    const { example } = compareSchemas(old, next, { direction: 'output' });
    expect(example !== undefined && separates(example, next, old)).toBe(finding.startsWith('breaking'));
  });
});
