import { describe, expect, test } from 'vitest';
import { mendSource } from '../../src/core/edit/source/mend-source.js';
import { mapped, mended } from './mapped.js';

const cardWith = (version, ...tags) => ({
  name: 'billing',
  version,
  skills: tags.map((list, index) => ({ id: `s${index}`, name: 'S', tags: list })),
});
const setVersion = (version) => [{ kind: 'set-version', version }];
const deprecate = (skill) => [{ kind: 'deprecate', skill, sunset: '2030-06-30' }];

describe('a version in source', () => {
  test.each([
    ['a.py', `\uFEFFV = «/version|'1.4.2'»\r\n`, `\uFEFFV = '2.0.0'\r\n`],
    ['a.py', 'V = «/version|r"""1.4.2"""»', 'V = r"""2.0.0"""'],
    ['a.ts', 'const v = «/version|`1.4.2`»;', 'const v = `2.0.0`;'],
    ['A.cs', 'Version = «/version|@"1.4.2"»,', 'Version = @"2.0.0",'],
    ['package.json', '{"version": «/version|"1.4.2"»}', '{"version": "2.0.0"}'],
    ['pyproject.toml', `version = «/version|'1.4.2'» # ours`, `version = '2.0.0' # ours`],
    ['agent.yaml', 'version: «/version|1.4.2» # ours', 'version: 2.0.0 # ours'],
    ['agent.yaml', `version: «/version|'1.4.2'»`, `version: '2.0.0'`],
  ])('is set in %s: %j', (file, before, after) => {
    const head = mapped(cardWith('1.4.2'), { 'main.py': '', [file]: before });
    expect(mended(head, setVersion('2.0.0'))).toEqual({ files: { [file]: after }, refused: [] });
  });

  test('is set with no quotes in a file that states it for a stamped card', () => {
    const origin = { file: 'VERSION', line: 1, column: 1, literal: { start: 0, end: 3 } };
    const head = { path: 'agent.json', text: JSON.stringify(cardWith('{{version}}')) };
    const { edits } = mendSource(setVersion('2.0'), { head, versionFrom: { version: '1.4', text: '1.4\n', origin } });
    expect([...edits]).toEqual([['VERSION', [{ offset: 0, length: 3, content: '2.0' }]]]);
  });

  test('gains quotes where YAML would read a number', () => {
    const head = mapped(cardWith(1), { 'agent.yaml': 'version: «/version|1.0»' });
    expect(mended(head, setVersion('1.10')).files).toEqual({ 'agent.yaml': 'version: "1.10"' });
  });

  test.each([
    ['a.py', 'version=version()', 'The version is not written as a literal, at `a.py:1`'],
    ['a.yml', '\nversion: «/version|${V:1.4.2}»', 'It is not written as plain text, at `a.yml:2`'],
    ['a.py', 'V = «/version|"1." "4.2"»', 'It is not written as plain text, at `a.py:1`'],
    [
      'a.py',
      'V = «/version /protocolVersion|"1.4.2"»',
      "What is written at `a.py:1` is also the card's `/protocolVersion`",
    ],
  ])('is left to a person in %s: %j', (file, text, reason) => {
    const head = mapped(cardWith('1.4.2'), { [file]: text });
    expect(mended(head, setVersion('2.0.0'))).toEqual({ files: {}, refused: [reason] });
  });
});

describe('tags in source', () => {
  const tagged = (file, text, options?) =>
    mended(
      mapped(cardWith('1.0.0', ['a']), { [file]: text.replace('«', '«/skills/0/tags|') }),
      deprecate('s0'),
      options,
    );
  const BOTH = '"deprecated", "sunset:2030-06-30"';

  test.each([
    ['a.py', `tags=«['a']»,`, `tags=['a', 'deprecated', 'sunset:2030-06-30'],`],
    ['a.py', 'tags=«[]»', `tags=[${BOTH}]`],
    ['a.py', 'tags=«("a",)»', `tags=("a", ${BOTH},)`],
    ['a.py', 'tags=«[*BASE, f(1, "]")]»', `tags=[*BASE, f(1, "]"), ${BOTH}]`],
    [
      'a.py',
      `t=«[\r\n\t"a",  # it's old]\r\n]»`,
      `t=[\r\n\t"a",  # it's old]\r\n\t"deprecated",\r\n\t"sunset:2030-06-30",\r\n]`,
    ],
    ['a.ts', `«[\n  'a' // one, two\n]»`, `[\n  'a', // one, two\n  'deprecated',\n  'sunset:2030-06-30'\n]`],
    ['a.js', `«[\n  'a'\n]»`, `[\n  'a',\n  'deprecated',\n  'sunset:2030-06-30'\n]`],
    ['a.js', '«["a","b" /* ] */]»', '["a","b","deprecated","sunset:2030-06-30" /* ] */]'],
    ['a.go', 'Tags: «[]string{`a`}»,', `Tags: []string{\`a\`, ${BOTH}},`],
    ['a.go', '«[]string{\n\t"a", "b",\n}»', `[]string{\n\t"a", "b", ${BOTH},\n}`],
    ['A.java', '.tags(«List.of(\n  "a")»)', '.tags(List.of(\n  "a",\n  "deprecated",\n  "sunset:2030-06-30"))'],
    ['A.java', '.tags(«Collections.singletonList("a")»)', `.tags(java.util.List.of("a", ${BOTH}))`],
    ['A.java', 'import java.util.*;\n«Collections.emptyList()»', `import java.util.*;\nList.of(${BOTH})`],
    ['A.cs', 'Tags = «new List<string>() { "a" }»', `Tags = new List<string>() { "a", ${BOTH} }`],
    ['A.cs', 'Tags = «[@"a\\"]»', `Tags = [@"a\\", ${BOTH}]`],
    ['a.yaml', `tags: «[it's, c#]» # old`, `tags: [it's, c#, deprecated, "sunset:2030-06-30"] # old`],
    ['a.yaml', 'tags:\n  «- a» # old\nx: 1', 'tags:\n  - a # old\n  - deprecated\n  - sunset:2030-06-30\nx: 1'],
    ['a.yml', `tags:\r\n«- 'a'\r\n»x: 1`, `tags:\r\n- 'a'\r\n- 'deprecated'\r\n- 'sunset:2030-06-30'\r\nx: 1`],
  ])('are added in %s: %j', (file, before, after) => {
    expect(tagged(file, before)).toEqual({ files: { [file]: after }, refused: [] });
  });

  test.each([
    ['A.java', '«new ArrayList<>()»'],
    ['A.cs', '«new string[1] { "a" }»'],
    ['a.py', '«list("a")»'],
    ['a.yaml', 'tags: «a»'],
  ])('are left to a person in %s: %j', (file, text) => {
    expect(tagged(file, text).refused).toEqual([`Its tags are not written as a plain list, at \`${file}:1\``]);
  });

  test.each(['x"]); evil("', "x'", 'x\\', 'x\ny', '${x}', '{x}', 'x`', 'x\u2028', 'x #y'])(
    'never take %j',
    (replacedBy) => {
      expect(tagged('a.py', '«["a"]»', { replacedBy })).toEqual({
        files: {},
        refused: [expect.stringContaining('would need escaping')],
      });
    },
  );

  test('have their sunset moved in place', () => {
    const head = mapped(cardWith('1.0.0', ['sunset:2029-01-01']), {
      'a.py': `«/skills/0/tags|[«/skills/0/tags/0|'sunset:2029-01-01'»]»`,
    });
    expect(mended(head, deprecate('s0')).files).toEqual({ 'a.py': `['sunset:2030-06-30', 'deprecated']` });
  });

  test('that two skills share are edited for the whole agent, once, and not for one skill', () => {
    const head = mapped(cardWith('1.0.0', ['a'], ['a']), { 'a.py': 'T = «/skills/0/tags /skills/1/tags|["a"]»' });
    expect(mended(head, deprecate(undefined))).toEqual({ files: { 'a.py': `T = ["a", ${BOTH}]` }, refused: [] });
    expect(mended(head, deprecate('s0'))).toEqual({
      files: {},
      refused: ["What is written at `a.py:1` is also the card's `/skills/1/tags`"],
    });
  });
});

test('a skill that was removed from source is left to a person, with its place in the base', () => {
  const base = mapped(cardWith('1.0.0', []), { 'main.py': '', 'skills.py': '\n\n«/skills/0|Skill()»' });
  const head = mapped(cardWith('1.0.0'), { 'main.py': '' });
  expect(mended(head, [{ kind: 'restore-skill', skill: 's0', sunset: '2030-06-30' }], { base })).toEqual({
    files: {},
    refused: ['Source is put back by hand: the base has it at `skills.py:3`'],
  });
});
