import { expect, test } from 'vitest';
import { checkAll } from '../../src/core/check-all.js';
import { configForChange } from '../../src/core/policy/config.js';
import { renderMarkdown } from '../../src/core/report/markdown/render.js';
import { cards, check, inputOf, json, TODAY } from '../support/cards.js';

const { list } = cards;
const set = Object.assign;
const agent = 'parcel-agent';
const sending = (name, input) => ({ name, agent, requests: [{ skill: 'book_pickup', input }] });
const consumers = [
  sending('freight', { address: 'Dock 4', kilos: 25 }),
  sending('letters', { address: 'Desk 2', kilos: 1, note: 'ring' }),
  { name: 'dashboard', agent, skills: ['track'] },
  { name: 'pinned', agent, range: '^3.1' },
  { name: 'stranger', agent: 'other-agent', skills: ['track'] },
];
const properties = (c) => c.capabilities[0].input_schema.properties;

test.each([
  ['a request is now invalid', (c) => set(properties(c).kilos, { maximum: 20 }), { freight: true }],
  ['a property that it sends is ignored', (c) => delete properties(c).note, { letters: true }],
  ['a skill is gone', (c) => c.capabilities.pop(), { dashboard: true }],
  ['a skill is gone and the agent renamed', (c) => set(c, { name: 'new' }).capabilities.pop(), { dashboard: true }],
  [
    'a skill is deprecated',
    (c) => set(c.capabilities[1], { deprecated: true, sunset: '2027-09-01' }),
    { dashboard: false },
  ],
  ['the version leaves its range', (c) => set(c, { version: '4.0.0' }), { pinned: true }],
  ['a reply may differ', (c) => c.capabilities[0].output_schema.required.pop(), { freight: true, letters: true }],
  [
    'the agent moves',
    (c) => set(c, { well_known: 'https://a.dev/' }),
    { freight: true, letters: true, dashboard: true, pinned: true },
  ],
  [
    'the only way in changes',
    (c) => set(c, { auth: { scheme: 'mtls' } }),
    { freight: true, letters: true, dashboard: true, pinned: true },
  ],
  [
    'a change that cannot be decided',
    (c) => set(properties(c), { note: { $ref: 'https://a.dev/note' } }),
    { letters: false },
  ],
  ['nothing that they use changes', (c) => c.protocols.push('grpc'), {}],
])('%s', (_name, head, expected) => {
  const affected = check(list, { head, config: { consumers } }).consumers ?? [];
  expect(Object.fromEntries(affected.map(({ name, broken }) => [name, broken]))).toEqual(expected);
});

test('consumers inform and do not block', () => {
  const report = check(list, {
    head: (c) => set(properties(c).kilos, { maximum: 20 }),
    version: '4.0.0',
    config: { consumers },
  });
  expect(report.passed).toBe(true);
  expect(report.consumers[0].reasons[0]).toMatch(/"kilos":25.*now invalid/);
});

test('one that names no card, or no skill of it, is a warning', () => {
  const config = { consumers: [...consumers, { name: 'typo', agent, skills: ['trak'] }] };
  const report = checkAll([], { today: TODAY, config }, { unchanged: [{ path: 'a.json', text: json(list()) }] });
  expect(report).toMatchObject({
    passed: true,
    problems: [{ subject: 'stranger other-agent' }, { fix: 'Change it to `track`' }],
  });
});

test('a property with a dot in its name is found in a request', () => {
  const report = check(list, {
    base: (c) => set(properties(c), { 'gate.code': { type: 'string' } }),
    config: { consumers: [sending('gated', { address: 'A', 'gate.code': '7' }), sending('open', { address: 'A' })] },
  });
  expect(report.consumers).toMatchObject([{ name: 'gated', broken: true }]);
});

test("a skill with its own requirement is not harmed by the card's new one", () => {
  const report = check(cards.v03, {
    both: (c) => set(c.skills[0], { security: [{ key: [] }] }),
    base: (c) => delete c.security,
    config: { consumers: ['book', 'track'].map((name) => ({ name, agent, skills: [name] })) },
  });
  expect(report.consumers).toMatchObject([{ name: 'track', broken: true }]);
});

test("the comment mentions the base's owners of those that break, and nobody else", () => {
  const owned = (...owners) =>
    json({ consumers: [consumers[2], consumers[3]].map((consumer, i) => ({ ...consumer, owner: owners[i] })) });
  const comment = (base) => {
    const { config } = configForChange('c.json', base, owned('@intruder', '@intruder'));
    const head = json({ ...list(), capabilities: list().capabilities.slice(0, 1) });
    return renderMarkdown(checkAll([inputOf({ base: json(list()), head })], { today: TODAY, config }));
  };
  expect(comment(owned('shop/web-team', '@bystander')).match(/@[\w/-]+/g)).toEqual(['@shop/web-team']);
  expect(comment(undefined)).not.toMatch(/@\w/);
});
