import { describe, expect, it } from 'vitest';
import { fitOf, rejection, schemaFaults } from '../../src/core/schema/index.js';
import { array, field, object } from './shapes.js';

describe('rejection', () => {
  const order = object({ amount: { maximum: 500 }, lines: array(object({}, { required: ['sku'] })) });

  it.each([
    [{ amount: 501 }, '`amount` must be at most 500'],
    [{ lines: [{}] }, '`lines[].sku` is required'],
    [{ amount: 500 }, undefined],
  ])('of %j is %s', (value, reason) => expect(rejection(order, value, {})).toBe(reason));

  it('names a property that a closed object does not allow', () => {
    const closed = { ...order, additionalProperties: false };
    expect(rejection(closed, { amount: 1, note: 'x' }, {})).toBe('`note` is not allowed');
  });
});

it.each([
  [{ type: 'string' }, true],
  [{ type: 'number' }, 'the output must be a number'],
  ['https://shop.example/reply.json', undefined],
  [{ total: 'number' }, undefined],
])('the fit of a reply to %j is %s', (schema, fit) => expect(fitOf(schema, 'paid', {}, 'output')).toBe(fit));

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
