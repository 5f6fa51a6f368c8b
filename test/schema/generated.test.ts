import { describe, expect, it } from 'vitest';
import { DRAFTS } from './rewrites.js';
import { said } from './said.js';
import { array, integer, object, range, string } from './shapes.js';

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
