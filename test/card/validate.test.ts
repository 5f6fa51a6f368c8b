import { describe, expect, test } from 'vitest';
import { checkCard, GuardError } from '../../src/index.js';
import { cards, check, errorsOf, json, problemsOf, validate } from '../support/cards.js';

const { v01, v10, list } = cards;
const v03 = () => ({ ...cards.v03(), preferredTransport: 'JSONRPC' });
const set = Object.assign;

test.each(Object.entries({ ...cards, v03 }))('the sound %s card has no problem', (_name, card) => {
  expect(validate(card).problems).toEqual([]);
});

test.each([
  ['a missing field', v03, (c) => delete c.skills[1].tags, ['error missing-field skills[track].tags']],
  ['a required null', v03, (c) => set(c, { description: null }), ['error wrong-type description']],
  ['an optional null', v03, (c) => set(c, { provider: null, iconUrl: null }), []],
  ['a list entry of the wrong type', v03, (c) => c.skills[0].tags.push(7), ['error wrong-type skills[book].tags[7]']],
  ['an empty required list in 1.0', v10, (c) => c.skills[0].tags.pop(), ['warning empty-list skills[book].tags']],
  ['no skills in 1.0', v10, (c) => set(c, { skills: [] }), ['warning empty-list skills']],
  ['no interface in 1.0', v10, (c) => set(c, { supportedInterfaces: [] }), ['error missing-field supportedInterfaces']],
  [
    'the same in a card that also serves 0.3',
    v10,
    (c) => set(c, { url: v03().url, protocolVersion: '0.3.0' }) && c.skills[0].tags.pop(),
    ['scheme login', 'scheme key', 'requirements'].map((subject) => `warning wrong-form ${subject} for 0.x`),
  ],
  [
    '0.3 schemes in a 1.0 card',
    v10,
    (c) => set(c, { securitySchemes: v03().securitySchemes }),
    ['error wrong-form scheme login', 'error wrong-form scheme key'],
  ],
  [
    'a scheme of no known type',
    v03,
    (c) => set(c.securitySchemes.key, { type: 'magic' }),
    ['error wrong-type securitySchemes.key.type'],
  ],
  ['a repeated skill id', v03, (c) => set(c.skills[1], { id: 'book' }), ['error duplicate-skill-id book']],
  [
    'an undeclared scheme on a skill',
    v03,
    (c) => set(c.skills[0], { security: [{ sso: [] }] }),
    ['error undeclared-scheme sso'],
  ],
  [
    'an endpoint with no scheme',
    v01,
    (c) => set(c, { url: 'agent.internal:80' }),
    ['error invalid-endpoint agent.internal:80'],
  ],
  [
    'the same for gRPC',
    v10,
    (c) => c.supportedInterfaces.push({ url: 'agent.internal:80', protocolBinding: 'GRPC', protocolVersion: '1.0' }),
    [],
  ],
  ['a template endpoint', v01, (c) => set(c, { url: '${URL}' }), ['warning placeholder-endpoint ${URL}']],
  [
    'an open endpoint over HTTP',
    v01,
    (c) => set(c, { url: 'http://a.dev', authentication: null }),
    ['warning insecure-endpoint http://a.dev/', 'warning no-authentication authentication'],
  ],
  [
    '0.3 with no url',
    v10,
    (c) => set(c.supportedInterfaces[1], { protocolVersion: '0.3' }),
    ['warning legacy-url-missing url'],
  ],
  ['no capabilities in 0.1', v01, (c) => delete c.capabilities, ['warning missing-recommended-field capabilities']],
  [
    'an optional key in snake_case',
    v03,
    (c) => set(c.capabilities, { push_notifications: true }),
    ['warning misspelt-field capabilities.push_notifications'],
  ],
  [
    'a vague description',
    v03,
    (c) => set(c.skills[0], { description: 'Does various things' }),
    ['warning vague-description book'],
  ],
  ['a short description in another script', v03, (c) => set(c.skills[0], { description: '预约上门取件' }), []],
  [
    'overlapping skills',
    v03,
    (c) => set(c.skills[1], { description: 'orders a pickup from a given address' }),
    ['warning skills-overlap book track'],
  ],
  ['an id in snake_case', v03, (c) => set(c.skills[0], { id: 'book_now' }), ['warning skill-id-style book_now']],
  [
    'a mode that is no media type',
    v03,
    (c) => c.defaultInputModes.push('voice'),
    ['warning mode-not-media-type voice'],
  ],
  ['a calendar version', v03, (c) => set(c, { version: '2027.3.1' }), ['warning version-not-semver version']],
])('%s', (_name, card, edit, expected) => {
  expect(problemsOf(validate(card, edit))).toEqual(expected);
});

test.each([{ type: 'text' }, { $ref: '#/$defs/gone' }])('the skill schema %j is invalid', (schema) => {
  expect(errorsOf(validate(list, (c) => set(c.capabilities[1], { input_schema: schema })))).toEqual([
    'invalid-skill-schema',
  ]);
});

test('a misspelt required field is named with its right spelling, on its line', () => {
  const { problems } = validate(v03, (c) =>
    set(c, { default_input_modes: c.defaultInputModes, defaultInputModes: undefined }),
  );
  expect(problems).toMatchObject([
    { pointer: '/default_input_modes', fix: 'Rename `default_input_modes` to `defaultInputModes`' },
  ]);
});

test('a missing field is not taken for its sibling', () => {
  expect(validate(v03, (c) => delete c.defaultInputModes).problems[0].fix).toMatch(/^Add/);
});

test.each([
  ['', 1, 1, /empty/],
  ['{\n  "a": 1,\n}', 3, 1, /trailing comma/],
  ['\uFEFF{\r\n  "a": 1\r\n  "b": 2\r\n}', 3, 3, /comma is missing/],
  ['{\n // note\n}', 2, 2, /no comments/],
  ["{'a': 1}", 1, 2, /double quotes/],
  ['{\n<<<<<<< HEAD\n', 2, 1, /merge conflict/],
  ['{"a": [1', 1, 9, /ends too early/],
  [Buffer.from('\uFEFF{}', 'utf16le').toString(), 1, 1, /UTF-8/],
])('%j is not JSON at line %i, column %i', (head, line, column, cause) => {
  expect(checkCard({ head }).problems).toMatchObject([
    { rule: 'invalid-json', line, column, message: expect.stringMatching(cause) },
  ]);
});

test('a duplicate key is found on its second line, and a colon in a string is none', () => {
  const text = json({ ...v03(), note: 'say "a": 1' });
  expect(checkCard({ head: text }).problems).toEqual([]);
  const { problems } = checkCard({ head: text.replace('"name": "Book",', '"name": "Book",\n"n\\u0061me": "B",') });
  expect(problems).toMatchObject([{ rule: 'duplicate-key', subject: 'skills[book].name', line: 16 }]);
});

describe('only new errors block', () => {
  const untagged = (c) => delete c.skills[0].tags;

  test('an old error is a warning, wherever it moved', () => {
    const { passed, problems } = check(v03, { both: untagged, head: (c) => c.skills.reverse(), version: '3.1.5' });
    expect(passed).toBe(true);
    expect(problems).toMatchObject([{ rule: 'missing-field', severity: 'warning', old: true }]);
  });

  test('the same error on another skill is new', () => {
    expect(errorsOf(check(v03, { both: untagged, head: (c) => delete c.skills[1].tags }))).toEqual(['missing-field']);
  });

  test('a base that is not JSON is never taken for a new card', () => {
    expect(() => checkCard({ base: '{', head: json(v03()) })).toThrow(/The base `agent-card.json` is not valid JSON/);
  });
});

test.each(
  [
    [`{"a":"${'x'.repeat(8 * 2 ** 20)}"}`, /`big.json`.*8 MiB/],
    ['['.repeat(257) + ']'.repeat(257), /256 levels/],
    ['['.repeat(100_000), /256 levels/],
  ].map(([head, limit]) => ({ head, limit })),
)('a card past a limit is refused: $limit', ({ head, limit }) => {
  expect(() => checkCard({ head, path: 'big.json' })).toThrow(GuardError);
  expect(() => checkCard({ head, path: 'big.json' })).toThrow(limit);
});

test.each([
  ['```json\n{}\n```', /Markdown code fence/],
  ['{ "streaming": True }', /JSON has no `True`/],
  ['{ "cost": NaN }', /JSON has no `NaN`/],
])('the cause is named in %j', (head, cause) => {
  expect(checkCard({ head }).problems[0].message).toMatch(cause);
});

test('`well_known` may be a path, but not prose', () => {
  const errorsWith = (well_known) => errorsOf(validate(cards.list, (c) => Object.assign(c, { well_known })));
  expect([errorsWith('/.well-known/agent.json'), errorsWith('ask us')]).toEqual([[], ['invalid-endpoint']]);
});
