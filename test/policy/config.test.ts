import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkAll } from '../../src/core/check-all.js';
import { configForChange, parseConfig } from '../../src/core/policy/config.js';
import { policyFor } from '../../src/core/policy/policy.js';
import { cards, check, errorsOf, inputOf, json, problemsOf, TODAY } from '../support/cards.js';

const { v03, list } = cards;
const drop = (c) => c.skills.pop();
const waiver = { rule: 'skill-removed', subject: 'label', reason: 'never deployed' };

test('comments, trailing commas, a BOM and CRLF are fine', () => {
  expect(parseConfig('\uFEFF{\r\n // ours\r\n "versioning": "release",\r\n}', 'c.json')).toEqual({
    versioning: 'release',
  });
});

test.each([
  ['{\n"waviers": []}', /`c.json`.*line 2.*unknown key `waviers`; did you mean `waivers`/],
  ['{"rules": {\n\n"skill-remove": "minor"}}', /line 3.*did you mean `skill-removed`/],
  ['{"rules": {"skill-removed": "off"}}', /`major`, `minor` or `patch`/],
  ['{"overrides": [{"cards": ["a"], "rules": {"secret": "minor"}}]}', /`error`, `warning` or `off`/],
  ['{"waivers": [{"rule": "secret", "subject": "x"}]}', /needs `reason`/],
  ['{"waivers": [{"rule": "secret", "subject": "x", "reason": " "}]}', /must not be empty/],
  ['{"waivers": [{"rule": "secret", "subject": "x", "reason": "SAY WHY THIS IS SAFE"}]}', /reason in place of/],
  ['{"consumers": [{"name": "a", "agent": "b", "range": "newest"}]}', /not a semver range/],
  ['{"versioning": "calver"}', /`semver`, `release` or `increasing`/],
  ['{"cards": [], "cards": []}', /duplicate key/],
  ['{"cards": [', /ends too early/],
  ['null', /of type object/],
])('%j is refused', (text, message) => {
  expect(() => parseConfig(text, 'c.json')).toThrow(message);
});

test('rule levels apply to changes and to problems', () => {
  const config = { rules: { 'skill-removed': 'minor', 'removed-without-deprecation': 'warning' } };
  expect(problemsOf(check(v03, { head: drop, version: '3.2.0', config }))).toEqual([
    'warning removed-without-deprecation label',
  ]);
});

test('an override applies by path', () => {
  const config = { overrides: [{ cards: ['labs/**'], deprecation: { required: false } }] };
  const at = (path) => check(v03, { head: drop, version: '4.0.0', config, path }).passed;
  expect([at('labs/.well-known/agent.json'), at('agent.json')]).toEqual([true, false]);
});

describe('a change to the config', () => {
  test('cannot loosen its own check, but can add cards', () => {
    const { config, configChanges } = configForChange(
      'c.json',
      '{"cards":["a"]}',
      '{"cards":["b"],"versioning":"release"}',
    );
    expect([config.versioning, config.cards]).toEqual([undefined, ['a', 'b']]);
    expect(configChanges).toEqual([expect.stringMatching(/`versioning`.*once merged/)]);
  });

  test('can mend an invalid base', () => {
    expect(configForChange('c.json', '{', '{}').configChanges).toEqual([expect.stringMatching(/defaults apply/)]);
  });

  test('spends a merged waiver, even when its reason is reworded', () => {
    const [base, head] = [waiver, { ...waiver, reason: 'again' }].map((entry) => json({ waivers: [entry] }));
    expect(configForChange('c.json', undefined, base).config.waivers).toEqual([waiver]);
    expect(configForChange('c.json', base, head).config.waivers).toEqual([]);
  });
});

describe('a waiver', () => {
  test('covers the break, its bump and its missing deprecation, and stays visible', () => {
    const report = check(v03, { head: drop, config: { waivers: [waiver] } });
    expect(report).toMatchObject({ passed: true, requiredBump: 'none', changes: [{ waived: 'never deployed' }] });
  });

  test('that the report offers makes it pass, and covers no second break in the skill', () => {
    const lower = (c) => Object.assign(c.capabilities[0].input_schema.properties.kilos, { maximum: 20 });
    const waivers = check(list, { head: lower }).waivable.map((offered) => ({ ...offered, reason: 'unused' }));
    expect(check(list, { head: lower, config: { waivers } }).passed).toBe(true);
    expect(check(list, { head: (c) => Object.assign(lower(c), { minimum: 1 }), config: { waivers } }).passed).toBe(
      false,
    );
  });

  test('for a false secret lasts only while the value stays', () => {
    const text = json({ waivers: [{ rule: 'secret', subject: 'auth.token', reason: 'a public id' }] });
    const { config } = configForChange('c.json', text, text);
    const holding = (token) => json({ ...list(), auth: { ...list().auth, token } });
    const run = (token) =>
      errorsOf(
        checkAll([inputOf({ base: holding('p0b1ic-id'), head: holding(token) })], { today: TODAY, config }).cards[0],
      );
    expect([run('p0b1ic-id'), run('an0ther-one')]).toEqual([[], ['secret']]);
  });

  const run = (waivers, ...paths) => {
    const inputs = paths.map((path) => ({
      path,
      base: json(v03()),
      head: json({ ...v03(), skills: v03().skills.slice(0, 2) }),
    }));
    return checkAll(inputs.map(inputOf), { today: TODAY, config: { waivers } });
  };

  test('needs its card when it matches several', () => {
    expect(run([waiver], 'a.json', 'b.json')).toMatchObject({
      passed: false,
      problems: [{ rule: 'waiver-ambiguous' }],
    });
    expect(run([{ ...waiver, card: './a.json' }], 'a.json', 'b.json').cards.map(({ passed }) => passed)).toEqual([
      true,
      false,
    ]);
  });

  test('that matches nothing is reported with a hint', () => {
    const { problems } = run([{ ...waiver, subject: 'lable' }], 'a.json');
    expect(problems).toMatchObject([{ rule: 'waiver-unused', fix: expect.stringContaining('skill-removed label') }]);
  });
});

// The fixture is frozen: it has every key, rule and level of the first release.
test('every config of format 1 opens', () => {
  const text = readFileSync(new URL('config-format-1.json', import.meta.url), 'utf8');
  expect(parseConfig(text, 'c.json')).toEqual(JSON.parse(text));
});

test.each(['a b', '@a @b', 'a/b/c', '@', '-a', 'a\n', '[a](b)', 'a@b.dev'])('%j is no owner', (owner) => {
  expect(() => parseConfig(json({ consumers: [{ name: 'a', agent: 'b', owner }] }), 'c.json')).toThrow(/user or team/);
});

test('the head may add a version file, and cannot swap one', () => {
  const fileFor = (base, head) =>
    policyFor(configForChange('c.json', json(base), json(head)).config, 'a/main.py').versionFrom;
  const override = (versionFrom) => ({ overrides: [{ cards: ['a/**'], versionFrom }] });
  expect(fileFor({}, { versionFrom: './new' })).toBe('new');
  expect(fileFor({}, override('new'))).toBe('new');
  expect(fileFor({ versionFrom: 'old' }, override('new'))).toBe('old');
  expect(fileFor(override('old'), override('new'))).toBe('old');
});

test('`path#name` picks one card of a file, in a waiver and in an override', () => {
  const passes = (config) =>
    ['a', 'b'].map((name) => {
      const side = (card) => ({ path: 'main.py', id: `main.py#${name}`, text: json(card) });
      const head = side({ ...v03(), version: '4.0.0', skills: v03().skills.slice(0, 2) });
      return checkAll([{ base: side(v03()), head }], { today: TODAY, config }).passed;
    });
  expect(passes({ waivers: [{ ...waiver, card: 'main.py#a' }] })).toEqual([true, false]);
  expect(passes({ overrides: [{ cards: ['*.py', '!*.py#a'], deprecation: { required: false } }] })).toEqual([
    false,
    true,
  ]);
});
