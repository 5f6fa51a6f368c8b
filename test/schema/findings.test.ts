import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, it } from 'vitest';
import { compareSchemas, rejection, schemaChanges, schemaFaults } from '../../src/schema/index.js';
import { separates } from './oracle.js';
import { DRAFTS } from './rewrites.js';
import { array, integer, object, range, string } from './shapes.js';

const said = (old, next, direction = 'input') =>
  schemaChanges(old, next, { direction }).map(({ kind, message }) => `${kind}: ${message}`);
const field = (schema) => object({ x: schema });
const number = { type: 'number' };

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
      'breaking: `x` may now appear in an object that was closed to other properties',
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

describe('generated schemas', () => {
  const optional = (schema) => ({ anyOf: [schema, { type: 'null' }], default: null });
  const model = (kind, properties, required) =>
    object({ kind: { ...string, const: kind, title: 'Kind' }, ...properties }, { required: ['kind', ...required] });
  const Card = model('card', { last4: string }, ['last4']);
  const Bank = model('bank', { iban: string }, ['iban']);
  const pydantic = ($defs, note = optional(string)) => {
    const refs = Object.entries($defs).map(([name, { properties }]) => [properties.kind.const, `#/$defs/${name}`]);
    const method = {
      discriminator: { propertyName: 'kind', mapping: Object.fromEntries(refs) },
      oneOf: refs.map(([, $ref]) => ({ $ref })),
    };
    return object({ method, note }, { $defs, required: ['method'], title: 'Refund' });
  };

  it.each([
    ['a renamed model', { Bank, CardDetails: Card }, []],
    ['a lost form', { Card }, ['breaking: `method.kind` can no longer be `"bank"`']],
    ['a new form', { Card, Bank, Cash: model('cash', {}, []) }, ['compatible: `method.kind` may now be `"cash"`']],
    [
      'a new required field of one form',
      { Card, Bank: model('bank', { iban: string, bic: string }, ['iban', 'bic']) },
      ['breaking: `method.bic` is now required when `method.kind` is `"bank"`'],
    ],
    [
      'a new optional field of one form',
      { Card, Bank: model('bank', { iban: string, bic: optional(string) }, ['iban']) },
      ['compatible: `method.bic` was added when `method.kind` is `"bank"`'],
    ],
  ])('Pydantic: %s', (_, models, findings) =>
    expect(said(pydantic({ Card, Bank }), pydantic(models))).toEqual(findings),
  );

  it.each([
    [optional({ ...string, maxLength: 200 }), 'breaking: `note` must now be at most 200 characters long'],
    [optional({ ...string, const: 'gift' }), 'breaking: `note` must now be null or `"gift"`'],
    [{ ...optional(string), title: 'Note' }, 'annotation: the `title` of `note` was added'],
    [{ ...optional(string), default: '' }, 'default: `note` now defaults to `""`, was `null`'],
  ])('Pydantic: an optional field becomes %j', (note, finding) =>
    expect(said(pydantic({ Card }), pydantic({ Card }, note))).toEqual([finding]),
  );

  it('Zod: the same types as Pydantic, inlined, are no change', () => {
    const zod = object(
      { note: { default: null, type: ['string', 'null'] }, method: { anyOf: [Bank, Card] } },
      { $schema: DRAFTS[2020], title: 'Refund', required: ['method'] },
    );
    const old = pydantic({ Card, Bank });
    delete old.properties.method.discriminator;
    expect(said(old, zod)).toEqual([]);
  });

  it('Zod: a change to a recursive type is one finding', () => {
    const self = { $ref: '#/$defs/__schema0' };
    const tree = (properties) =>
      object({ tree: self }, { $defs: { __schema0: object({ ...properties, kids: array(self) }) } });
    expect(said(tree({ name: string, size: integer }), tree({ name: { ...string, minLength: 1 } }))).toEqual([
      'breaking: `tree.size` was removed',
      'breaking: `tree.name` must now be at least 1 character long',
    ]);
  });

  it('Zod: a new optional field in a recursive union is one finding', () => {
    const operator = (index) => model(`op${index}`, { left: { $ref: '#' }, right: { $ref: '#' } }, ['left', 'right']);
    const filter = (fields) => ({ oneOf: [model('test', fields, []), ...range(15, operator)] });
    expect(said(filter({ field: string }), filter({ field: string, exact: { type: 'boolean' } }))).toEqual([
      'compatible: `exact` was added when `kind` is `"test"`',
    ]);
  });

  it('a closed object with many conditions', () => {
    const form = (maximum) =>
      object(
        { step: integer },
        {
          unevaluatedProperties: false,
          allOf: range(20, (step) => ({
            if: { properties: { step: { const: step } }, required: ['step'] },
            then: { properties: { [`size${step}`]: { maximum: step === 7 ? maximum : 10 } } },
          })),
        },
      );
    expect(said(form(10), form(5))).toEqual(['breaking: `size7` must now be at most 5 when `step` is `7`']);
  });
});

describe('references', () => {
  const contextsOf = (old, next) => ({ direction: 'input', contexts: { old, new: next } });

  it('takes a remote address for equal to itself, and to nothing else', () => {
    const order = (version, rest) => object({ address: { $ref: `https://shop.example/${version}.json` }, ...rest });
    expect(said(order(1), order(1, { note: string }))).toEqual(['compatible: `note` was added']);
    expect(said(order(1), order(2))).toEqual([
      'unknown: the `$ref` of `address` changed; whether that breaks a client could not be decided because a `$ref` is remote or leads nowhere',
    ]);
  });

  it('follows one file to the next, and places the finding there', () => {
    const files = (maximum) => ({
      file: (path) =>
        ({
          'schemas/order.json': object({ total: { $ref: 'money.json#/$defs/cents' } }),
          'schemas/money.json': { $defs: { cents: { ...integer, maximum } } },
        })[path],
    });
    const schema = { $ref: './schemas/order.json' };
    expect(schemaChanges(schema, schema, contextsOf(files(9), files(9)))).toEqual([]);
    expect(schemaChanges(schema, schema, contextsOf(files(9), files(5)))).toMatchObject([
      {
        example: { total: 6 },
        place: { document: { file: 'schemas/money.json' }, path: ['$defs', 'cents', 'maximum'] },
      },
    ]);
  });

  it('gives a `$dynamicRef` the outermost anchor on the way to it', () => {
    const list = { $id: 'urn:list', items: { $dynamicRef: '#item' }, $defs: { any: { $dynamicAnchor: 'item' } } };
    const listOf = (name, type) => ({
      $id: `urn:${name}`,
      $ref: 'urn:list',
      $defs: { item: { $dynamicAnchor: 'item', type } },
    });
    const generic = object({ ids: listOf('ids', 'integer'), tags: listOf('tags', 'string') }, { $defs: { list } });
    expect(said(generic, object({ ids: { items: integer }, tags: { items: string } }))).toEqual([]);
  });

  it('sees a dynamic anchor change in a file', () => {
    const files = (type) => ({
      file: (path) =>
        ({
          'tags.json': { $defs: { tags: { $ref: 'list.json' }, item: { $dynamicAnchor: 'item', type } } },
          'list.json': { items: { $dynamicRef: '#item' }, $defs: { any: { $dynamicAnchor: 'item' } } },
        })[path],
    });
    const schema = { $ref: 'tags.json#/$defs/tags' };
    expect(compareSchemas(schema, schema, contextsOf(files('string'), files('integer')))).toMatchObject({
      verdict: 'breaking',
      example: ['example'],
    });
  });
});

describe('rejection', () => {
  const order = object({ amount: { maximum: 500 }, lines: array(object({}, { required: ['sku'] })) });

  it.each([
    [{ amount: 501 }, '`amount` must be at most 500'],
    [{ lines: [{}] }, '`lines[].sku` is required'],
    [{ amount: 500 }, undefined],
  ])('of %j is %s', (value, reason) => expect(rejection(order, value, {})).toBe(reason));
});

describe('schemaFaults', () => {
  it.each([
    [{ type: 'strng' }, 'did you mean `string`?'],
    [{ required: true }, 'list the name in the `required` of the enclosing object'],
    [{ pattern: '(' }, '`(` is not a valid regular expression'],
    [{ $ref: '#/$defs/gone' }, '`#/$defs/gone` points to nothing'],
  ])('finds the mistake in %j', (schema, message) => {
    const place = { document: 'schema', path: ['properties', 'x', ...Object.keys(schema)] };
    expect(schemaFaults(field(schema), {})).toMatchObject([{ message: expect.stringContaining(message), place }]);
  });
});
