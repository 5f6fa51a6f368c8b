import { describe, expect, test } from 'vitest';
import { LANGUAGES, renderCard } from './render.js';
import { onlyCard, read, viewOf } from './support.js';

const PYTHON = 'from a2a.types import AgentCard, AgentSkill\n';
const python = (body, fields) => `${PYTHON}${body}\ncard = AgentCard(name="n", ${fields})\n`;
const times = (count, line) => Array.from({ length: count }, (_, n) => line(n)).join('\n');

describe('ends as unread', () => {
  test.each([
    ['a list that doubles', `x = [AgentSkill(id="a")]\n${times(60, () => 'x = x + x')}`, 'skills'],
    ['a list that doubles in place', `x = [1]\n${times(60, () => 'x.extend(x)')}`, 'skills'],
    ['many spreads of a long list', `y = [${'1, '.repeat(1900)}]\nx = [${'*y, '.repeat(3000)}]`, 'skills'],
    ['text that doubles', `x = "ab"\n${times(60, () => 'x = f"{x}{x}"')}`, 'version'],
    ['text that replaces itself', `x = "aa"\n${times(20, () => 'x = x.replace("a", x)')}`, 'version'],
    ['recursion', 'def f(n): return f(n + 1) + f(n + 2)\nx = f(0)', 'version'],
    [
      'calls that fan out',
      `def f0(): return "a"\n${times(28, (n) => `def f${n + 1}(): return f${n}() and f${n}() and f${n}()`)}\nx = f28()`,
      'version',
    ],
    ['nested loops', `r = range(200)\nx = [a for a in r for b in r for c in r for d in r]`, 'skills'],
    ['deep brackets', `x = ${'('.repeat(5000)}"1"${')'.repeat(5000)}`, 'version'],
    ['a long chain', `x = ${Array(5000).fill('"a"').join(' + ')}`, 'version'],
    ['a list that holds itself', 'x = []\nx.append(x)', 'default_input_modes'],
    ['a tree that doubles', `x = {}\n${times(60, () => 'x = {"a": x, "b": x}')}`, 'provider'],
    ['classes that extend each other', 'class A(B): pass\nclass B(A): pass\nx = B().v', 'version'],
    ['many branches', `x = "0"\n${times(300, (n) => `if on(${n}): x = x + "${n}"`)}`, 'version'],
  ])('%s', async (_, body, key) => {
    const { cards } = await read({ 'm.py': python(body, `${key}=x`) });
    expect(cards).toHaveLength(1);
    expect(viewOf(cards[0]).unread.length).toBeGreaterThan(0);
  });

  test('cyclic imports', async () => {
    const files = {
      'a.py': 'from b import *\nfrom b import x',
      'b.py': 'from a import *\nfrom a import x',
      'm.py': python('from a import x, y', 'skills=x, version=y'),
    };
    expect((await onlyCard(files)).unread).toEqual(['/skills', '/version']);
  });

  test('a long chain of constants', async () => {
    const text = `package a\nvar card = AgentCard{Name: "n", Version: c3000}\nconst c0 = "1"\n${times(3000, (n) => `const c${n + 1} = c${n}`)}`;
    expect((await read({ 'a.go': text })).cards[0].document.version).toBeUndefined();
  });

  test('deep data', async () => {
    const files = {
      'm.py': python('import json\nx = json.load(open("d.json"))', 'skills=x'),
      'd.json': '['.repeat(50_000) + ']'.repeat(50_000),
    };
    expect((await onlyCard(files)).unread).toEqual(['/skills']);
  });
});

test('keys of Object.prototype are keys like any other', async () => {
  const text = `const c = { name: 'n', defaultInputModes: [], skills: [{ id: 'a' }], ['__proto__']: { x: 1 }, constructor: 1 }; c.toString(); c.valueOf.x.__proto__.y = 1;`;
  const { document } = await onlyCard({ 'a.js': text });
  expect(Object.keys(document)).toEqual(['name', 'defaultInputModes', 'skills', '__proto__', 'constructor']);
  expect([document.x, {}.y]).toEqual([undefined, undefined]);
});

test('a file over 1 MiB is skipped by name', async () => {
  const reading = await read({ 'm.py': python(`# ${'x'.repeat(1024 * 1024)}`, 'skills=[]') });
  expect(reading).toMatchObject({ cards: [], skipped: [{ path: 'm.py', reason: expect.stringContaining('1 MiB') }] });
});

test('a card that is nested too deeply to reach is skipped by name', async () => {
  const text = `${'if (a) {'.repeat(1000)} const agentCard = { name: 'n', skills: [] }; ${'}'.repeat(1000)}`;
  expect((await read({ 'm.ts': text })).skipped).toEqual([{ path: 'm.ts', reason: expect.stringContaining('nested') }]);
});

describe('syntax errors', () => {
  const card = {
    name: 'n',
    version: '1.0.0',
    defaultInputModes: ['text'],
    skills: [
      { id: 'a', tags: ['x'] },
      { id: 'b', tags: ['y'] },
    ],
  };

  describe.each(LANGUAGES)('%s', (language) => {
    const { path, text } = renderCard(card, language);

    test.each([
      ['"x"', '"x" ) ] ('],
      ['"a"', '"a" "'],
      ['"y"', '{ "y"'],
    ])('%s becomes %s in the card', async (from, to) => {
      const { syntaxErrors } = await read({ [path]: text.replace(from, to) });
      expect(syntaxErrors).toMatchObject([{ file: path, card: path }]);
    });
  });

  test('one elsewhere in the file is not ours', async () => {
    const reading = await read({
      'm.py': `${python('', 'skills=[AgentSkill(id="a")]')}\ndef other():\n  x = 1 +* 2\n`,
    });
    expect(reading).toMatchObject({ cards: [{ document: { name: 'n' } }], syntaxErrors: [] });
  });

  test('one in a file that the card is read from is', async () => {
    const reading = await read({
      'm.py': python('from s import S', 'skills=S'),
      's.py': '\nS = [AgentSkill(id="a"), AgentSkill(id="b" ]\n',
    });
    expect(reading.syntaxErrors).toMatchObject([{ file: 's.py', line: 2, card: 'm.py' }]);
  });
});
