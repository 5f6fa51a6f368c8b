import fc from 'fast-check';
import semver from 'semver';
import { expect, test } from 'vitest';
import { GuardError, resolveCard } from '../../src/index.js';
import { agent, SECRET, skill } from '../changelog/agent.js';

const name = 'parcel-agent';
const at = (...versions) => versions.map((version) => agent(version));
const retired = skill('track', { tags: ['deprecated', 'sunset:2027-06-30'] });

test.each([
  [['1.9.0', '1.10.0', '1.2.0'], undefined, '1.10.0'],
  [['1.0.0', '1.4.0', '2.0.0'], '^1', '1.4.0'],
  [['1.0.0', '2.0.0-rc.1'], undefined, '1.0.0'],
  [['1.0.0', '2.0.0-rc.1'], '>=2.0.0-0', '2.0.0-rc.1'],
  [['0.1.0-alpha', '0.1.0-beta'], undefined, '0.1.0-beta'],
  [['v1.2.3', '1.3'], '~1.3', '1.3'],
  [['1.2', '1.2.5'], '1.2', '1.2.5'],
  [['1.0.0', '2.0.0'], 'latest', '2.0.0'],
  [['1.0.0', 'latest'], undefined, '1.0.0'],
  [['1.0.0', 'nightly'], 'nightly', 'nightly'],
  [['2026.12.01', '2027.01.15'], undefined, '2027.01.15'],
  [['2026.12.01', '2027.01.15'], '2026.x', '2026.12.01'],
  [['2026-12-01', '2027-01-15'], '2026-12-01', '2026-12-01'],
  [['1.0.0', undefined], undefined, '1.0.0'],
  [['1.0.0'], '^2', undefined],
])('of %j, the range %j takes %j', (versions, range, expected) => {
  expect(resolveCard(at(...versions), { name, range }).match?.version).toBe(expected);
});

test('the last revision of a version speaks for it, however it is spelt', () => {
  const cards = [agent('1.0.0'), agent('1.1.0'), agent('v1.1.0+b', { deprecated: true })];
  expect(resolveCard(cards, { name }).match).toEqual({ card: cards[0], index: 0, version: '1.0.0' });
  expect(resolveCard(cards.toReversed(), { name }).match.index).toBe(1);
});

test('it takes texts too, and goes on past those that it cannot read', () => {
  const text = `\uFEFF${JSON.stringify(agent('1.0.0'))}`;
  const { match, unreadable } = resolveCard(['{', text, [], null], { name });
  expect(match.card).toBe(text);
  expect(unreadable.map(({ index }) => index)).toEqual([0, 2, 3]);
});

test('with no match it says what came nearest and why', () => {
  const cards = [
    ...at('0.8.0', '0.9.0', '1.2.0'),
    agent('1.1.0', { skills: [retired] }),
    ...['2.0.0', '3.0.0'].map((version) => agent(version, { skills: ['track'] })),
  ];
  const { match, message, nearest } = resolveCard(cards, { name, range: '^1', skill: 'track' });
  expect([match, message]).toEqual([undefined, 'No usable version of `parcel-agent` in `^1` with skill `track`']);
  expect(nearest.map(({ reason }) => reason)).toEqual([
    'Version `1.2.0` has no skill `track`',
    'Version `1.1.0` has `track` deprecated, with its sunset on 2027-06-30',
    'Version `2.0.0` is outside `^1`',
  ]);
});

test('a slip in a name or a skill gets a hint, and no secret', () => {
  expect(resolveCard(at('1.0.0'), { name: 'Parcel-Agent' }).message).toContain('Did you mean `parcel-agent`?');
  expect(resolveCard(at('1.0.0'), { name, skill: 'bok' }).nearest[0].reason).toContain('the nearest is `book`');
  expect(resolveCard([agent('1.0.0', { name: `a ${SECRET}` })], { name }).message).toContain('`a REDACTED`');
});

test.each([[{ name, range: 'one or two' }], [{}], [undefined], [{ name, skill: 1 }]])(
  'the query %j is refused',
  (query) => {
    expect(() => resolveCard(at('1.0.0'), query)).toThrow(GuardError);
  },
);

test("it agrees with semver's own choice among the usable versions", () => {
  const part = fc.nat(2);
  const version = fc
    .tuple(part, part, part, fc.constantFrom('', '', '-rc.1'))
    .map(([a, b, c, tag]) => `${a}.${b}.${c}${tag}`);
  const revision = fc.record({ version, deprecated: fc.boolean(), skills: fc.constantFrom([], ['track'], [retired]) });
  const range = fc.tuple(fc.constantFrom('', '^', '~', '>=', '<'), version).map((parts) => parts.join(''));
  const property = fc.property(fc.array(revision, { maxLength: 30, size: 'max' }), range, (revisions, range) => {
    const latest = [...new Map(revisions.map((one) => [one.version, one])).values()];
    const usable = latest.filter(({ deprecated, skills }) => !deprecated && skills[0] === 'track');
    const cards = revisions.map(({ version, ...more }) => agent(version, more));
    const { match, nearest } = resolveCard(cards, { name, range, skill: 'track' });
    expect(match?.version ?? null).toBe(
      semver.maxSatisfying(
        usable.map((one) => one.version),
        range,
      ),
    );
    expect(nearest.length > 0).toBe(!match && cards.length > 0);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
