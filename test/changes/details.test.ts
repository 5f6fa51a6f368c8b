import { expect, test } from 'vitest';
import { cards, check } from '../support/cards.js';
import { changeTable } from '../support/change-table.js';

const { v03, list } = cards;
const set = Object.assign;
const vendor = (old, next) => ({ base: (c) => set(c, { x: old }), head: (c) => set(c, { x: next }) });

changeTable([
  ['a nested key', v03, vendor({ a: { b: 1, c: 1 } }, { a: { c: 1, b: 2 } }), ['patch detail-changed x.a.b']],
  ['a change of type is one finding', v03, vendor({ a: {} }, { a: [] }), ['patch detail-changed x.a']],
  ['a list that lost its first entry is one finding', v03, vendor([1, 2, 3], [2, 3]), ['patch detail-changed x']],
  [
    'keys that objects inherit',
    v03,
    vendor({ toString: [1], constructor: 1 }, { toString: [2], constructor: 1 }),
    ['patch detail-changed x.toString'],
  ],
  ['a long list', v03, vendor(Array(500).fill(1), Array(500).fill(2)), ['patch detail-changed x']],
  ['a key in snake_case', v03, { base: (c) => set(c, { iconUrl: 'a' }), head: (c) => set(c, { icon_url: 'a' }) }, []],
  ['the version and signatures', v03, (c) => set(c, { version: '9.0.0', signatures: [] }), []],
  ['another spelling of a link', v03, vendor('https://a.dev', 'https://A.dev:443/'), []],
  ['a link to another section', v03, vendor('https://a.dev/#a', 'https://a.dev/#b'), ['patch detail-changed x']],
]);

test.each([
  ["the agent's name", v03, (c) => set(c, { name: 'other' }), true],
  ["a skill's description", v03, (c) => set(c.skills[0], { description: 'Has a van come by.' }), true],
  ['a price', list, (c) => set(c.capabilities[0], { cost_hint: '3 EUR' }), true],
  ['an input default', list, (c) => set(c.capabilities[0].input_schema.properties.kilos, { default: 1 }), true],
  ['an endpoint under an unknown key', v03, (c) => set(c, { endpoints: { chat: 'https://b.dev' } }), true],
  ["the agent's description", v03, (c) => set(c, { description: 'Parcels.' }), undefined],
])('whether %s is worth a look', (_name, card, head, notable) => {
  const { changes } = check(card, { both: (c) => set(c, { endpoints: { chat: 'https://a.dev' } }), head });
  expect(changes.map((change) => [change.bump, change.notable])).toEqual([['patch', notable]]);
});
