import { expect, test } from 'vitest';
import { checkCard } from '../../src/index.js';
import { readDay } from '../../src/util/dates.js';
import { cards, check, errorsOf, json, problemsOf, TODAY, validate } from '../support/cards.js';

const { v03 } = cards;
const retire =
  (sunset, deprecated = true) =>
  (c) =>
    Object.assign(c.skills[2], { deprecated, sunset });
const drop = (c) => c.skills.pop();

test.each([
  ['removed unannounced', { head: drop }, ['error removed-without-deprecation label']],
  ['removed with no sunset', { base: retire(), head: drop }, ['error removed-without-deprecation label']],
  ['removed a day early', { base: retire('2027-03-02'), head: drop }, ['error removed-before-sunset label']],
  ['removed on the day', { base: retire(TODAY), head: drop }, []],
  ['removed where deprecation is not required', { head: drop, config: { deprecation: { required: false } } }, []],
  ['announced', { head: retire('2027-03-31') }, []],
  ['announced at short notice', { head: retire('2027-03-30') }, ['warning sunset-too-soon label']],
  ['announced for today', { head: retire(TODAY) }, ['error sunset-in-past label']],
  ['announced for the past', { head: retire('2020-01-01') }, ['error sunset-in-past label']],
  ['announced with no sunset', { head: retire() }, ['error sunset-missing label']],
  ['an old deprecation with no sunset', { both: retire() }, ['warning sunset-missing label']],
  ['a sunset taken away', { base: retire('2027-09-01'), head: retire() }, ['error sunset-missing label']],
  ['a sunset alone', { head: retire('2027-09-01', false) }, ['error sunset-without-deprecation label']],
  [
    'an old sunset alone, then deprecated',
    { base: retire('2020-01-01', false), head: retire('2020-01-01') },
    ['error sunset-in-past label'],
  ],
  ['brought forward', { base: retire('2027-09-01'), head: retire('2027-08-01') }, ['error sunset-moved-earlier label']],
  ['overdue', { both: retire('2027-02-28') }, ['warning sunset-passed label']],
  [
    'two sunsets that disagree',
    { head: (c) => retire('2027-09-01')(c).tags.push('sunset:2027-10-01') },
    ['error sunset-unreadable label'],
  ],
])('%s', (_name, edits, expected) => {
  expect(problemsOf(check(v03, { ...edits, version: '4.0.0' }))).toEqual(expected);
});

test('a past sunset in a new card only warns', () => {
  expect(problemsOf(validate(v03, retire('2020-01-01')))).toEqual(['warning sunset-passed label']);
});

test('the version to pass allows for the skill that is kept', () => {
  const { version, toPass } = check(v03, { head: drop });
  expect(version.suggested).toBe('4.0.0');
  expect(toPass.map(({ remedy }) => remedy)).toEqual([
    { kind: 'set-version', version: '3.2.0' },
    { kind: 'restore-skill', skill: 'label', sunset: '2027-05-30' },
  ]);
});

test('a skill kept until its sunset needs no bump', () => {
  const { toPass } = check(v03, { base: retire('2027-09-01'), head: drop });
  expect(toPass.map(({ remedy }) => remedy)).toEqual([{ kind: 'restore-skill', skill: 'label', sunset: '2027-09-01' }]);
});

test('deleting a card is one finding, and needs its markers but no bump', () => {
  const early = checkCard({ base: json(v03()), today: TODAY });
  expect([early.status, early.changes.length, errorsOf(early)]).toEqual([
    'removed',
    1,
    ['removed-without-deprecation'],
  ]);
  expect(checkCard({ base: json({ ...v03(), deprecated: true, sunset: TODAY }), today: TODAY }).problems).toEqual([]);
});

test.each([
  '2027-06-30',
  '2027/6/30',
  '2027.06.30',
  '20270630',
  '2027年6月30日',
  '２０２７-06-30',
  '30/06/2027',
  '6/30/2027',
  '30.06.2027',
  '30 June 2027',
  'June 30th, 2027',
  '30-JUN-2027',
  'Wed, 30 Jun 2027 23:59:59 GMT',
  '2027-06-30T23:59:59.999Z',
  '2027-06-30 08:00',
  '2027-07-01T01:00:00+02:00',
  '2027-06-29T22:00:00-0500',
  ' 2027-06-30 ',
])('%j is 30 June 2027', (written) => {
  expect(readDay(written)).toEqual({ day: '2027-06-30' });
});

test.each([
  ['06/07/2027', /ambiguous/],
  ['2027-02-30', /calendar/],
  ['30/06/27', /not a date/],
  ['2027-06', /not a date/],
  ['soon', /not a date/],
])('%j is refused with its cause', (written, cause) => {
  expect(validate(v03, retire(written)).problems).toMatchObject([
    { rule: 'sunset-unreadable', message: expect.stringMatching(cause) },
  ]);
});
