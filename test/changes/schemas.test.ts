import { expect, test } from 'vitest';
import { cards, check, json } from '../support/cards.js';

const { v03, list } = cards;
const set = Object.assign;
const input = (c) => c.capabilities[0].input_schema;
const rulesOf = ({ changes }) => changes.map(({ rule }) => rule);

test.each([
  ['an input bound lowered', (c) => set(input(c).properties.kilos, { maximum: 20 }), ['input-narrowed']],
  ['an input bound raised', (c) => set(input(c).properties.kilos, { maximum: 40 }), ['input-widened']],
  ['an input schema removed', (c) => delete c.capabilities[0].input_schema, ['input-widened']],
  ['an input schema declared', (c) => set(c.capabilities[1], { input_schema: input(c) }), ['input-narrowed']],
  ['an empty schema declared', (c) => set(c.capabilities[1], { input_schema: {} }), []],
  [
    'an output value added',
    (c) => c.capabilities[0].output_schema.properties.state.enum.push('late'),
    ['output-widened'],
  ],
  ['an output schema removed', (c) => delete c.capabilities[0].output_schema, ['output-widened']],
  [
    'an output schema declared',
    (c) => set(c.capabilities[1], { output_schema: { type: 'string' } }),
    ['output-narrowed'],
  ],
  [
    'the schema under another key',
    (c) => set(c.capabilities[0], { parameters: input(c), input_schema: undefined }),
    [],
  ],
  [
    "the schema moved to the card's root",
    (c) => {
      c.schemas = { pickup: input(c) };
      c.capabilities[0].input_schema = { $ref: '#/schemas/pickup' };
    },
    [],
  ],
])('%s', (_name, head, expected) => {
  expect(rulesOf(check(list, { head }))).toEqual(expected);
});

test('each break has its own subject, line and example', () => {
  const head = (c) => {
    input(c).properties.kilos.maximum = 20;
    input(c).properties.address.minLength = 5;
  };
  const { changes } = check(list, { head });
  expect(new Set(changes.map(({ subject }) => subject)).size).toBe(2);
  expect(new Set(changes.map(({ line }) => line)).size).toBe(2);
  expect(changes.find(({ what }) => what.includes('kilos')).example.kilos).toBeGreaterThan(20);
});

test('an edit to a file that two skills refer to is one change to the card', () => {
  const both = (c) => {
    for (const skill of c.skills.slice(0, 2)) skill.inputSchema = { $ref: 'schemas/parcel.json' };
  };
  const side = (maximum) => ({ 'schemas/parcel.json': json({ type: 'number', maximum }) });
  const report = check(v03, { both, files: { base: side(30), head: side(20) } });
  expect(report.status).toBe('changed');
  expect(report.changes).toMatchObject([
    { rule: 'input-narrowed', skills: ['book', 'track'], file: 'schemas/parcel.json' },
  ]);
});

test('a remote reference that moves is undecided, and counts as major', () => {
  const at = (name) => (c) => set(c.skills[0], { inputSchema: { $ref: `https://schemas.test/${name}` } });
  const report = check(v03, { base: at('a'), head: at('b') });
  expect([rulesOf(report), report.requiredBump]).toEqual([['schema-undecided'], 'major']);
});
