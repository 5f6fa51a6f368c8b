import { describe, expect, test } from 'vitest';
import { checkCard } from '../../src/core/check.js';
import { cards, check, errorsOf, inputOf, json, problemsOf, TODAY } from '../support/cards.js';

const { v03 } = cards;
const checkWithin = (input) => checkCard(inputOf(input));
const EDITS = {
  major: (c) => Object.assign(c.capabilities, { streaming: false }),
  minor: (c) => Object.assign(c.capabilities, { pushNotifications: true }),
  patch: (c) => Object.assign(c, { description: 'Moves parcels.' }),
};
const bump = (level, from, to, options) =>
  check(v03, { base: (c) => Object.assign(c, { version: from }), head: EDITS[level], version: to, ...options });

test.each([
  ['major', '1.4.2', '1.9.0', '2.0.0', ['version-not-bumped']],
  ['minor', '1.4.2', '1.4.3', '1.5.0', ['version-not-bumped']],
  ['patch', '1.4.2', '1.4.2', '1.4.3', []],
  ['major', '0.4.2', '0.4.9', '0.5.0', ['version-not-bumped']],
  ['minor', '0.4.2', '0.4.3', '0.4.3', []],
  ['major', '0.0.3', '0.0.4', '0.0.4', []],
  ['minor', '1.4.2', '5.0.0', '5.0.0', []],
  ['minor', '1.4.2', '1.4.2+build', '1.5.0', ['version-not-bumped']],
  ['major', '2.0.0', '1.4.2', '3.0.0', ['version-lowered']],
  ['none', '2.0.0', '1.4.2', '2.0.0', ['version-lowered']],
  ['major', '1.4.2', '2.0.0-rc.1', '2.0.0-rc.1', []],
  ['major', '2.0.0-rc.1', '2.0.0-rc.1', '2.0.0-rc.2', ['version-not-bumped']],
  ['major', '1.5.0-rc.1', '1.5.0-rc.2', '2.0.0', ['version-not-bumped']],
  ['major', 'v1.4', 'v1.5', 'v2.0.0', ['version-not-bumped']],
  ['minor', 'latest', 'latest', undefined, ['version-not-comparable']],
  ['minor', '1.4.2', '2027.1.0', '1.5.0', ['version-not-comparable']],
  ['patch', 'latest', 'latest', undefined, []],
  ['minor', '2027.1.0', '1.0.0', '1.0.0', []],
  ['major', '2027.1.0', '1.0.0', undefined, ['version-not-comparable']],
  ['major', '1.4.2.1', '1.4.2', undefined, ['version-not-comparable']],
  ['major', 'latest', '1.0.0', '1.0.0', []],
])('a %s change from %s to %s suggests %s', (level, from, to, suggested, errors) => {
  const report = bump(level, from, to);
  expect([report.version.suggested, errorsOf(report)]).toEqual([suggested, errors]);
});

test('a missing patch bump warns', () => {
  expect(problemsOf(bump('patch', '1.0.0', '1.0.0'))).toEqual(['warning version-not-bumped version']);
});

test.each([
  ['2027.1.9', '2027.1.10', '2027.1.10', []],
  ['2027.01.09', '2027.01.09', '2027.03.01', ['version-not-bumped']],
  ['2027.2', '2026.12', '2027.3', ['version-lowered']],
  ['latest', '2027.2', '2027.2', []],
  ['latest', 'latest', '1.0.0', ['version-not-bumped']],
  ['r9', 'r9', 'r10', ['version-not-bumped']],
  ['1.4.2', '1.4.3', '1.4.3', []],
])('`increasing` from %s to %s suggests %s', (from, to, suggested, errors) => {
  const report = bump('major', from, to, { config: { versioning: 'increasing' } });
  expect([report.version.suggested, problemsOf(report)]).toEqual([
    suggested,
    errors.map((rule) => `error ${rule} version`),
  ]);
});

test.each([
  ['major', 'feat(card)!: stop streaming', true],
  ['major', 'fix: stop streaming\n\nBREAKING CHANGE: it is off', true],
  ['major', 'Merge the branch\n\nfeat!: stop streaming', true],
  ['major', 'feat: not a feat!: of any kind', false],
  ['minor', 'feat: push', true],
  ['minor', 'fix: push', false],
  ['minor', undefined, false],
])('`release` lets a %s change titled %j pass: %s', (level, title, passed) => {
  expect(bump(level, '1.0.0', '1.0.0', { config: { versioning: 'release' }, title }).passed).toBe(passed);
  expect(bump(level, '1.0.0', '1.0.0', { title }).passed).toBe(false);
});

test('`release` suggests the version that the release will need', () => {
  const report = bump('major', '1.4.2', '1.4.2', { config: { versioning: 'release' }, title: 'feat!: stop streaming' });
  expect([report.passed, report.version.suggested]).toEqual([true, '2.0.0']);
});

describe('a second break while 2.0.0 is on the base', () => {
  const at = (version, ...edits) => {
    const card = { ...v03(), version };
    for (const edit of edits) edit(card);
    return json(card);
  };
  const input = { base: at('2.0.0'), head: at('2.0.0', EDITS.major), today: TODAY };

  test('passes against the last release', () => {
    expect(checkWithin({ ...input, release: { ref: 'v1', card: { path: 'v1', text: at('1.0.0') } } })).toMatchObject({
      passed: true,
      version: { base: '1.0.0' },
    });
  });

  test('is told why it needs another bump', () => {
    expect(checkWithin(input).problems[0].message).toMatch(/needs `3.0.0`.*last release/);
    expect(checkWithin({ ...input, branchVersion: '1.0.0' }).problems[0].message).toMatch(/already taken `2.0.0`/);
  });
});

test.each([
  ['semver', '2027.02.01', '2027.01.01', ['error version-lowered version']],
  ['semver', 'latest', 'latest', ['error version-not-comparable version']],
  ['increasing', 'latest', '1.0.0', ['warning version-not-semver version']],
])('under %s, a break from %s to %s', (versioning, from, version, expected) => {
  const base = (c) => Object.assign(c, { version: from });
  const report = check(cards.v03, {
    base,
    head: (c) => delete c.capabilities.streaming,
    version,
    config: { versioning },
  });
  expect(report.problems.filter(({ old }) => !old).map((p) => `${p.severity} ${p.rule} ${p.subject}`)).toEqual(
    expected,
  );
});
