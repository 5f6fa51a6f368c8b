import { expect, test } from 'vitest';
import { cards, check } from '../support/cards.js';
import { changeTable } from '../support/change-table.js';

const { v01, v03, v10, list } = cards;
const set = Object.assign;

changeTable([
  ['removed, with the mode that only it had', v03, (c) => c.skills.pop(), ['major skill-removed label']],
  ['removed from a capability list', list, (c) => c.capabilities.pop(), ['major skill-removed track']],
  ['added', v10, (c) => c.skills.push({ id: 'cancel', inputModes: ['audio/ogg'] }), ['minor skill-added cancel']],
  ['reordered', v01, (c) => c.skills.reverse(), ['patch detail-changed order of skills']],
  [
    'given as strings',
    v01,
    { both: (c) => set(c, { skills: ['a', 'b'] }), head: (c) => c.skills.pop() },
    ['major skill-removed b'],
  ],
  [
    'given as an object',
    v01,
    {
      both: (c) => c.skills.pop(),
      head: (c) => set(c, { skills: Object.fromEntries(c.skills.map(({ id, ...s }) => [id, s])) }),
    },
    ['major spelling-broken skill book for 0.x', 'major spelling-broken skill track for 0.x'],
  ],
  ['given its first id', v01, { base: (c) => delete c.skills[0].id }, ['patch detail-changed book id']],
  [
    'named like an inherited property',
    v03,
    { base: (c) => c.skills.push({ id: '__proto__' }) },
    ['major skill-removed __proto__'],
  ],
  [
    'an empty list or null written out',
    v03,
    (c) => set(c.skills[0], { examples: [], inputModes: null, deprecated: false }),
    [],
  ],
  ['tag added', v03, (c) => c.skills[0].tags.push('new'), ['patch detail-changed book tags']],
  [
    'deprecated with tags',
    v10,
    (c) => c.skills[0].tags.push('Deprecated', 'sunset:2027-09-01'),
    ['minor skill-deprecated book'],
  ],
  [
    'markers respelt',
    v03,
    {
      base: (c) => set(c.skills[0], { 'x-deprecated': 'True', sunsetDate: '2027/09/01' }),
      head: (c) => c.skills[0].tags.push('deprecated', 'sunset:2027-09-01'),
    },
    [],
  ],
  [
    'the skills of both lists of a mixed card count',
    v03,
    { both: (c) => set(c, { capabilities: list().capabilities }), head: (c) => c.capabilities.shift() },
    ['major skill-removed book_pickup'],
  ],
]);

test.each([
  ['its name', (skill) => set(skill, { id: 'reserve' })],
  ['a near id', (skill) => set(skill, { id: 'books', name: 'X', description: 'Y' })],
])('a rename is hinted at by %s', (_name, rename) => {
  const [removal] = check(v03, { head: (c) => rename(c.skills[0]) }).changes;
  expect(removal.message).toMatch(/looks renamed to `(reserve|books)`/);
});

test('what is gone has its pointer and line in the base, and the line of its list in the head', () => {
  const [removal] = check(v03, { head: (c) => c.skills.pop() }).changes;
  expect(removal).toMatchObject({ pointer: '/skills/2', line: 12, baseLine: 29 });
});
