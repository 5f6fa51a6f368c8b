import { expect, test } from 'vitest';
import { checkCard } from '../../src/core/check.js';
import { cards, check, errorsOf, TODAY } from '../support/cards.js';
import { checkSource, edited, inSource, unread } from './source-card.js';

const stamp = (c) => Object.assign(c, { version: unread('VERSION') });
const off = (c) => Object.assign(c.capabilities, { streaming: false });
const push = (c) => Object.assign(c.capabilities, { pushNotifications: true });

function stated(version) {
  const text = `[project]\nversion = '${version}'\n`;
  const literal = { start: text.indexOf("'"), end: text.length - 1 };
  return { version, text, origin: { file: 'pyproject.toml', line: 2, column: 11, literal } };
}

test.each([
  ['in code', (input) => checkSource({ both: stamp, ...input })],
  ['in the head alone', ({ head, ...input }) => checkSource({ head: (c) => head(stamp(c)), ...input })],
  [
    'in a template',
    (input) => check(cards.v10, { both: (c) => Object.assign(c, { version: '{{version}}' }), ...input }),
  ],
])('under a version that is stamped %s, only a break needs a title', (_name, run) => {
  expect(run({ head: push }).problems).toEqual([]);
  expect(run({ head: off, title: 'feat!: stop streaming' }).problems).toEqual([]);
  expect(run({ head: off, title: 'feat: stop streaming' }).toPass).toMatchObject([
    { text: expect.stringContaining('`feat!:`') },
  ]);
});

test('`versionFrom` stands in for an unread version, and the step leads to its file', () => {
  const run = (version) =>
    checkSource({
      both: stamp,
      head: off,
      title: 'feat!: x',
      versionFrom: { base: stated('1.4.2'), head: stated(version) },
    });
  expect(run('1.5.0').toPass).toEqual([
    {
      text: "Set `version = '2.0.0'`",
      file: 'pyproject.toml',
      line: 2,
      remedy: { kind: 'set-version', version: '2.0.0' },
    },
  ]);
  expect(run('2.0.0')).toMatchObject({ passed: true, version: { base: '1.4.2', head: '2.0.0' } });
});

test("`versionFrom` does not count where the base's version is read", () => {
  const versionFrom = { base: stated('1.0.0'), head: stated('9.0.0') };
  expect(errorsOf(checkSource({ head: off, versionFrom }))).toEqual(['version-not-bumped']);
  expect(errorsOf(checkSource({ head: (c) => off(stamp(c)), versionFrom }))).toEqual(['version-not-bumped']);
});

test.each([
  ['python', '    version=', '"3.1.4"', 'version="4.0.0"'],
  ['python', '__version__ = ', "'3.1.4'", "__version__ = '4.0.0'"],
  ['python', 'getenv("V", ', "'3.1.4'", "version='4.0.0'"],
  ['typescript', '{ version: ', "'3.1.4'", "version: '4.0.0'"],
  ['typescript', '  "version": ', '"3.1.4"', '"version": "4.0.0"'],
  ['go', 'Version:     ', '"3.1.4"', 'Version: "4.0.0"'],
  ['java', 'builder.version(', '"3.1.4"', '.version("4.0.0")'],
  ['java', '<version>', '3.1.4', '<version>4.0.0</version>'],
  ['csharp', 'const string V = ', '"3.1.4"', 'Version = "4.0.0"'],
  ['yaml', 'version: ', '3.1.4', 'version: 4.0.0'],
])('in %s, after %j, "To pass" speaks that language', (language, lead, version, expected) => {
  expect(checkSource({ head: off, written: { language, lead, version } }).toPass[0].text).toBe(`Set \`${expected}\``);
});

test.each([
  ['python', 'default_input_modes=["text/plain"]'],
  ['go', 'DefaultInputModes: []string{"text/plain"}'],
  ['java', '.defaultInputModes(List.of("text/plain"))'],
])('so does a validation fix in %s', (language, expected) => {
  const head = inSource(
    edited(cards.v03, (c) => delete c.defaultInputModes && delete c.defaultOutputModes),
    { language },
  );
  expect(checkCard({ head, today: TODAY }).toPass[0].text).toBe(`Add \`${expected}\``);
});

test('a skill in source is deprecated with tags', () => {
  expect(checkSource({ head: (c) => c.skills.pop() }).toPass[1]).toMatchObject({
    text: 'Keep `label` for now and give it the tags `deprecated` and `sunset:2027-05-30`',
    file: 'skills.py',
  });
});

test.each([
  ['all its skills are past their sunsets', () => {}, true],
  ['one skill has time left', (c) => c.skills[0].tags.splice(1, 1, 'sunset:2027-04-01'), false],
  ['one skill is not deprecated', (c) => c.skills[0].tags.splice(0), false],
  ['it may have more skills', (c) => c.skills.push(unread('more')), false],
])('a card is deleted when %s', (_name, edit, passed) => {
  const retire = (c) => c.skills.map((skill) => Object.assign(skill, { tags: ['deprecated', 'sunset:2027-02-01'] }));
  expect(checkCard({ base: inSource(edited(cards.v03, retire, edit)), today: TODAY }).passed).toBe(passed);
});
