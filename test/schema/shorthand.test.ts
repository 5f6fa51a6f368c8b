import { describe, expect, it } from 'vitest';
import { compareSchemas } from '../../src/core/schema/index.js';
import { said } from './said.js';
import { field, integer, object, string } from './shapes.js';

const kindsOf = (...pair) => [...new Set(said(...pair).map((finding) => finding.split(':')[0]))];

describe.each(['input', 'output'])('an %s that is no JSON Schema', (direction) => {
  const viaDefinition = (type) => ({ order: { $ref: '#/$defs/id' }, $defs: { id: { type } } });

  it.each([
    [{ order: 'string' }, { order_id: 'number' }],
    [{ order: 'string' }, { order: 'string', note: 'string' }],
    [{ order: string }, { order: integer }],
    [{ order: 'A-1', count: 1 }, { order: 'A-1' }],
    [{ order: null }, { order_id: null }],
    [{ id: 'string' }, { id: 'number' }],
    [{ description: 'string' }, { description: 'number' }],
    [
      { type: 'string', order: 'string' },
      { type: 'string', order: 'number' },
    ],
    [
      { type: 'object', fields: ['order'] },
      { type: 'object', fields: ['ref'] },
    ],
    [{ note: 'an optional note to the payee' }, { note: 'a required note to the payee' }],
    [{ kind: 'card, bank or cash' }, { kind: 'card or bank' }],
    [field({ street: 'string' }), field({ road: 'string' })],
    [field('string'), field('number')],
    [viaDefinition('string'), viaDefinition('number')],
    ['RefundRequest', 'RefundRequestV2'],
    [[{ name: 'order' }], [{ name: 'ref' }]],
  ])('is undecided from %j to %j', (old, next) => expect(kindsOf(old, next, direction)).toEqual(['unknown']));

  it.each([
    [{ order: { ...string, description: 'Its id' } }, { order: { description: 'The id', ...string } }],
    [{ order: 'string' }, { order: 'string', description: 'What to refund' }],
    [{ order: 'The id of the order' }, { order: 'The id of the order to refund' }],
    [[{ name: 'order', description: 'Its id' }], [{ name: 'order', description: 'The id' }]],
    [
      { ...string, widget: 'textarea' },
      { ...string, widget: 'editor' },
    ],
  ])('is only reworded from %j to %j', (old, next) => expect(kindsOf(old, next, direction)).toEqual(['annotation']));

  it('is no change in another order, and hides nothing beside it', () => {
    const shorthand = { street: 'string', zip: 'number' };
    expect(said(shorthand, { zip: 'number', street: 'string' }, direction)).toEqual([]);
    expect(said(field(shorthand), object({ x: shorthand, y: string }), direction)).toEqual([
      'compatible: `y` was added',
    ]);
    expect(said(object({ y: string }, shorthand), object({}, shorthand), direction)).toContainEqual(
      'breaking: `y` was removed',
    );
  });
});

it('says why a shorthand is undecided, and leaves strict mode to the specification', () => {
  const pair = [{ order: 'string' }, { order: 'number' }];
  expect(said(...pair)).toEqual([
    'unknown: the input changed; whether that breaks a client could not be decided because it is not written as JSON Schema',
  ]);
  expect(compareSchemas(...pair, { direction: 'input', strict: true }).verdict).toBe('compatible');
});
