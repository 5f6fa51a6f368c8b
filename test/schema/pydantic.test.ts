import { describe, expect, it } from 'vitest';
import { compareSchemas } from '../../src/core/schema/index.js';
import { said } from './said.js';
import { field, integer, object, range, string } from './shapes.js';

describe('a union whose tags have defaults', () => {
  const model = (kind, more = {}) =>
    object(
      { kind: { ...string, const: kind, default: kind }, ref: string, ...more },
      { required: ['ref'], additionalProperties: false },
    );
  function payment(...models) {
    const $defs = Object.fromEntries(models.map((one) => [one.properties.kind.const, one]));
    const oneOf = Object.keys($defs).map((name) => ({ $ref: `#/$defs/${name}` }));
    const payee = oneOf.length > 1 ? { oneOf, discriminator: { propertyName: 'kind' } } : oneOf[0];
    return object({ payee }, { $defs, required: ['payee'] });
  }
  const [card, bank, iou] = ['card', 'bank', 'iou'].map((kind) => model(kind));
  const many = range(40, (index) => model(`kind${index}`));

  it.each([
    ['input', 'compatible: `payee.kind` may now be `"iou"`', [card, bank], [card, bank, iou]],
    ['input', 'compatible: `payee.kind` may now be `"iou"`', many, [...many, iou]],
    ['output', 'breaking: `payee.kind` may now be `"iou"`', [card, bank], [card, bank, iou]],
    ['input', 'breaking: `payee.kind` can no longer be `"iou"`', [card, bank, iou], [card, bank]],
    [
      'output',
      'compatible: `payee.fee` was added when `payee.kind` is `"card"`',
      [card, bank],
      [model('card', { fee: integer }), bank],
    ],
  ])('as an %s, %s', (direction, finding, old, next) =>
    expect(said(payment(...old), payment(...next), direction)).toEqual([finding]),
  );

  it('still writes the tag of the one model that is left of an output', () =>
    expect(compareSchemas(payment(card, bank), payment(card), { direction: 'output' }).verdict).toBe('compatible'));

  it('breaks the callers of a lone model who left its tag out', () =>
    expect(compareSchemas(payment(card), payment(card, bank), { direction: 'input' })).toMatchObject({
      verdict: 'breaking',
      example: { payee: { ref: 'example' } },
    }));
});

it.each([
  ['compatible', 'uuid4', 'uuid'],
  ['breaking', 'uuid', 'uuid4'],
  ['breaking', 'uuid1', 'uuid4'],
  ['compatible', 'ipv4', 'ipvanyaddress'],
  ['breaking', 'ipvanyaddress', 'ipv4'],
  ['compatible', 'ipv4network', 'ipvanynetwork'],
  ['compatible', 'email', 'name-email'],
  ['breaking', 'name-email', 'email'],
  ['compatible', undefined, 'path'],
  ['breaking', undefined, 'base64'],
  ['unknown', undefined, 'file-path'],
])("Pydantic's formats are %s from %s to %s", (verdict, ...formats) => {
  const [old, next] = formats.map((format) => field({ ...string, format }));
  expect(compareSchemas(old, next, { direction: 'input' }).verdict).toBe(verdict);
});

it("decides the digits of Pydantic's decimals", () => {
  const decimal = (whole) => ({ ...string, pattern: `^(?!^[-+.]*$)[+-]?0*\\d{0,${whole}}(?:\\.\\d{0,2}0*)?$` });
  const verdictOn = (old, next) => compareSchemas(decimal(old), decimal(next), { direction: 'input' }).verdict;
  expect([verdictOn(8, 10), verdictOn(10, 8)]).toEqual(['compatible', 'breaking']);
});
