// The ways in which a break could pass unseen.
import { describe, expect, test } from 'vitest';
import { checkCard } from '../../src/core/check.js';
import { checkAll } from '../../src/core/check-all.js';
import { changeRules } from '../../src/core/rules/define.js';
import { cards, check, errorsOf, inputOf, json, problemsOf, TODAY } from '../support/cards.js';

const { v10 } = cards;
const set = Object.assign;
const off = (c) => set(c.capabilities, { streaming: false });
const push = (c) => set(c.capabilities, { pushNotifications: true });
const waiving = (rule, subject) => ({ waivers: [{ rule, subject, reason: 'safe' }] });
const text = (version, ...edits) => {
  const card = { ...v10(), version };
  for (const edit of edits) edit(card);
  return json(card);
};

test('with no version on either side, a break blocks until there is one', () => {
  const base = (c) => delete c.version;
  expect(check(v10, { both: base, head: off }).toPass).toMatchObject([{ remedy: { version: '1.0.0' } }]);
  expect(check(v10, { base, head: off, version: '1.0.0' }).passed).toBe(true);
});

test.each([
  ['a waiver of the missing bump', '3.1.4', waiving('version-not-bumped', 'version')],
  ['a waiver of the lowered version', '3.0.0', waiving('version-lowered', 'version')],
  ['a waiver of the odd version', 'latest', waiving('version-not-comparable', 'version')],
  ['a config that allows lowering', '3.0.0', { rules: { 'version-lowered': 'off' } }],
  ['a config that allows odd versions', 'latest', { rules: { 'version-not-comparable': 'warning' } }],
])('%s excuses an addition, and no break', (_name, version, config) => {
  expect([push, off].map((head) => check(v10, { head, version, config }).passed)).toEqual([true, false]);
});

test.each([waiving('invalid-json', 'card'), { rules: { 'invalid-json': 'off' } }])(
  'a head that cannot be parsed blocks under %j',
  (config) => {
    expect(
      errorsOf(checkCard({ ...inputOf({ base: text('1.0.0'), head: '{"name": ' }), today: TODAY, config })),
    ).toEqual(['invalid-json']);
  },
);

describe('under `release`', () => {
  const run = (base, head, release = undefined) =>
    checkCard({
      ...inputOf({ base, head }),
      release,
      today: TODAY,
      title: 'feat!: x',
      config: { versioning: 'release' },
    });
  const since = (waivers = []) => ({ ref: 'abc', card: { path: 'a', text: text('1.4.2') }, waivers });

  test('a change that raises the version covers all since it last rose, less what was waived', () => {
    const [base, head] = [text('1.4.2', off), text('1.4.3', off)];
    expect(run(base, head, since()).problems).toMatchObject([
      { severity: 'error', message: expect.stringMatching(/needs `2.0.0`.*Broken since `abc`: `streaming`/) },
    ]);
    expect(run(base, head, since(waiving('capability-removed', 'streaming').waivers)).passed).toBe(true);
    expect(run(base, text('2.0.0', off), since()).passed).toBe(true);
  });

  test('a title does not excuse too small a bump beside the break', () => {
    expect(['1.4.2', '1.4.3'].map((version) => run(text('1.4.2'), text(version, off)).passed)).toEqual([true, false]);
  });
});

test('a version that the base has since taken must rise again', () => {
  const input = inputOf({ base: text('1.4.2'), head: text('1.5.0', push) });
  expect(checkCard({ ...input, takenVersion: '1.5.0', today: TODAY })).toMatchObject({
    problems: [{ message: expect.stringContaining('already taken `1.5.0`') }],
    toPass: [{ remedy: { version: '1.6.0' } }],
  });
});

test.each([
  ['keeps its signatures', () => {}, ['error']],
  ['keeps one of them', (c) => c.signatures.splice(0, 1, { signature: 'new' }), ['error']],
  ['is signed again', (c) => set(c, { signatures: [{ signature: 'new' }] }), []],
  ['only drops a signature', (c) => set(c, { version: '3.1.4' }).signatures.pop(), []],
  ['only gains an empty value', (c) => set(c, { version: '3.1.4', iconUrl: '' }), ['warning']],
])('a signed card that %s', (_name, edit, severities) => {
  const both = (c) => set(c, { signatures: [{ signature: 'one' }, { signature: 'two' }] });
  const { problems } = check(v10, { both, head: (c) => edit(set(c, { version: '3.1.5' })) });
  expect(problems.filter(({ rule }) => rule === 'signature-stale').map(({ severity }) => severity)).toEqual(severities);
});

describe.each([
  ['endpoint', (c) => c.supportedInterfaces[1], (c) => c.supportedInterfaces.pop()],
  ['extension', (c) => c.capabilities.extensions[0], (c) => c.capabilities.extensions.pop()],
  ['scheme', (c) => c.securitySchemes.key, (c) => delete c.securitySchemes.key && c.securityRequirements.pop()],
])('the sunset of an %s', (_kind, part, remove) => {
  const until = (sunset) => (c) => set(part(c), { deprecated: true, sunset });
  const run = (base, head, config = undefined) => check(v10, { base, head, version: '4.0.0', config });

  test('is not required, but is kept', () => {
    expect([undefined, TODAY, '2027-03-02'].map((day) => errorsOf(run(until(day), remove)))).toEqual([
      [],
      [],
      ['removed-before-sunset'],
    ]);
    expect(errorsOf(run(until('2027-09-01'), until('2027-08-01')))).toEqual(['sunset-moved-earlier']);
    expect(errorsOf(run(undefined, until('soon')))).toEqual(['sunset-unreadable']);
  });

  test('gives way to the waiver that is offered', () => {
    const waivers = run(until('2027-09-01'), remove).waivable.map((waiver) => ({ ...waiver, reason: 'unused' }));
    expect(run(until('2027-09-01'), remove, { waivers }).passed).toBe(true);
  });
});

test("a sunset is a promise even where deprecation is optional and the skill's marker is missing", () => {
  const report = check(v10, {
    base: (c) => set(c.skills[2], { sunset: '2027-09-01' }),
    head: (c) => c.skills.pop(),
    version: '4.0.0',
    config: { deprecation: { required: false } },
  });
  expect(errorsOf(report)).toEqual(['removed-before-sunset']);
});

describe('"To pass"', () => {
  const at = (url) => (c) => set(c.supportedInterfaces[0], { url });
  const steps = (head) => check(v10, { head }).toPass.map(({ text }) => text);

  test('asks for no bump that only the damage needs', () => {
    expect(steps(at('http://0.0.0.0:8000/a2a'))).toEqual([expect.stringMatching(/^Put /)]);
  });

  test('offers to keep the old endpoint or scheme, when that is all that breaks', () => {
    const moved = at('https://parcels.shop.internal/v2');
    const renamed = (c) => set(c.securitySchemes.key.apiKeySecurityScheme, { name: 'X-Token' });
    expect(steps(moved)).toEqual([expect.stringMatching(/4\.0\.0.*keep the old endpoint beside the new/)]);
    expect(steps(renamed)).toEqual([expect.stringMatching(/keep the old scheme beside the new/)]);
    expect(steps((c) => [moved(c), off(c)])).toEqual(['Set `"version": "4.0.0"`']);
  });
});

test.each([
  [undefined, 'major'],
  ['error', 'major'],
  ['warning', 'patch'],
  ['off', 'none'],
])('a change of place that a config sets to %s needs the bump %s', (level, bump) => {
  const { lost } = changeRules({ lost: { level: 'major', traits: ['takes-severity'], why: '', fix: '', example: '' } });
  const placement = [{ rule: lost, subject: 'agent.json', where: 'the card', what: 'lost a name' }];
  const config = { rules: level && { lost: level } };
  expect(
    checkCard({ ...inputOf({ base: text('1.0.0'), head: text('1.0.0'), placement }), today: TODAY, config })
      .requiredBump,
  ).toBe(bump);
});

test("a waiver covers a problem of the run, in the file that it names, but no other waiver's fault", () => {
  const problems = [
    { rule: 'card-link-broken', severity: 'error', subject: 'x', message: 'Broken', path: 'a.json' },
  ] as const;
  const run = (card) => {
    const waivers = [{ rule: 'card-link-broken', subject: 'x', card, reason: 'safe' }];
    return problemsOf(checkAll([], { today: TODAY, config: { waivers } }, { problems: [...problems] }));
  };
  expect([run('a.json'), run('b.json')[0]]).toEqual([['warning card-link-broken x'], 'error card-link-broken x']);

  const inputs = ['a.json', 'b.json'].map((path) => inputOf({ path, base: text('1.0.0'), head: text('1.0.0', off) }));
  const waivers = [
    waiving('capability-removed', 'streaming'),
    waiving('waiver-ambiguous', 'capability-removed streaming'),
  ];
  expect(
    checkAll(inputs, { today: TODAY, config: { waivers: waivers.flatMap((config) => config.waivers) } }).passed,
  ).toBe(false);
});
