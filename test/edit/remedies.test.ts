import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../src/core/edit/edits.js';
import { mend } from '../../src/core/edit/remedies.js';
import { card, retired, SUNSET, saved, skill } from './cards.js';

const restore = (id) => ({ kind: 'restore-skill', skill: id, sunset: SUNSET });
const deprecate = (id) => ({ kind: 'deprecate', skill: id, sunset: SUNSET });
const remedyEdits = (remedy, head, base) => mend([remedy], { head, base }).edits;
const edited = (remedy, head, base) => applyEdits(head, remedyEdits(remedy, head, base));
const refusal = (remedy, mending) => {
  const { edits, refused } = mend([remedy], mending);
  expect(edits).toEqual([]);
  return refused.get(remedy);
};

describe('no other byte changes', () => {
  const layouts = fc.record({
    indent: fc.constantFrom('', ' ', '  ', '    ', '\t'),
    lineEnd: fc.constantFrom('\n', '\r\n'),
    bom: fc.constantFrom('', '\uFEFF'),
    last: fc.constantFrom('', '\n', '\r\n\r\n'),
  });
  const extra = fc.dictionary(fc.constantFrom('x-a', 'version', 'skills', '__proto__'), fc.jsonValue({ maxDepth: 2 }));
  const fates = fc.constantFrom('kept', 'removed', 'deprecated');
  const skills = fc.array(fc.tuple(fates, extra, fc.string({ unit: 'grapheme' })), { maxLength: 6 });
  const keyOrder = fc.shuffledSubarray(Object.keys(card()), { minLength: Object.keys(card()).length });

  test('the result is what the same editor would have saved', () => {
    const holds = (plan, keys, baseLayout, headLayout, ascii) => {
      const all = plan.map(([fate, more, name], index) => ({ fate, value: skill(`s${index}`, { ...more, name }) }));
      const text = (layout, more) =>
        saved(Object.fromEntries(keys.map((key) => [key, card(more)[key]])), { ...layout, ascii });
      const base = text(baseLayout, { skills: all.map(({ value }) => value) });
      const head = text(headLayout, { skills: all.filter(({ fate }) => fate !== 'removed').map(({ value }) => value) });
      const remedies = all.flatMap(({ fate, value }) =>
        fate === 'kept' ? [] : (fate === 'removed' ? restore : deprecate)(value.id),
      );
      const { edits } = mend([{ kind: 'set-version', version: '10.0.0' }, ...remedies.reverse()], { head, base });
      const wanted = all.map(({ fate, value }) => (fate === 'kept' ? value : retired(value)));
      expect(applyEdits(head, edits)).toBe(text(headLayout, { version: '10.0.0', skills: wanted }));
    };
    fc.assert(fc.property(skills, keyOrder, layouts, layouts, fc.boolean(), holds), { seed: 5, numRuns: 400 });
  });

  test('white space of any kind stays, around every token', () => {
    const spaces = fc.infiniteStream(fc.constantFrom('', ' ', '\t', '\n', '\r\n  ', '\n\n\t'));
    const scattered = (value, stream) =>
      JSON.stringify(value).replace(/"(?:[^"\\]|\\.)*"|[[\]{}:,]/g, (token) => token + stream.next().value);
    const holds = (stream) => {
      const base = scattered(card(), stream);
      const head = scattered(card({ skills: [skill('refund'), skill('invoice')] }), stream);
      const { edits } = mend([restore('export'), deprecate('invoice')], { head, base });
      expect(edits.map(({ length }) => length)).toEqual([0, 0]);
      const wanted = [skill('refund'), retired(skill('export')), retired(skill('invoice'))];
      expect(JSON.parse(applyEdits(head, edits))).toEqual(card({ skills: wanted }));
    };
    fc.assert(fc.property(spaces, holds), { seed: 5, numRuns: 200 });
  });

  test("only the card's own version is set, and of a repeated key the one that counts", () => {
    const text = (version) => `{"x":{"version":"1"}, "version" : 1.0, "n":1.50, "vers\\u0069on":${version}}`;
    expect(edited({ kind: 'set-version', version: '2.0.0' }, text('1.1'))).toBe(text('"2.0.0"'));
  });
});

test.each([[{ major: 1 }], ['{{version}}'], ['latest'], ['1.4 (see the wiki)']])(
  'the version %j is not overwritten',
  (version) => {
    expect(refusal({ kind: 'set-version', version: '2.0.0' }, { head: saved(card({ version })) })).toContain(
      'is not understood',
    );
  },
);

describe('markers', () => {
  const marked = (own, other = {}, tags = false) => {
    const head = saved(
      card({
        skills: [
          { id: 'a', ...other },
          { id: 'b', ...own },
        ],
      }),
    );
    return JSON.parse(applyEdits(head, mend([deprecate('b')], { head, tags }).edits)).skills[1];
  };
  const TAGS = ['deprecated', `sunset:${SUNSET}`];
  const LATER = '2030-01-01';

  test.each([
    [
      { 'x-deprecated': true, 'x-sunset': LATER },
      { 'x-deprecated': true, 'x-sunset': SUNSET },
    ],
    [
      { deprecated: true, sunsetDate: LATER },
      { deprecated: true, sunsetDate: SUNSET },
    ],
    [{ 'x-deprecated': false }, { 'x-deprecated': true, 'x-sunset': SUNSET }],
    [{ tags: ['deprecated', `sunset:${LATER}`] }, { tags: TAGS }],
    [
      { deprecated: true, sunset: LATER, tags: ['deprecated'] },
      { deprecated: true, sunset: SUNSET, tags: TAGS },
    ],
  ])('follow another skill with %j', (other, wanted) => {
    expect(marked({}, other)).toEqual({ id: 'b', ...wanted });
  });

  test.each([
    [
      { deprecated: false, sunset: null },
      { deprecated: true, sunset: SUNSET },
    ],
    [{ 'x-sunset': LATER }, { 'x-deprecated': true, 'x-sunset': SUNSET }],
    [
      { deprecated: 'True', sunset: '2027/04/15' },
      { deprecated: 'True', sunset: '2027/04/15' },
    ],
    [{ tags: ['Deprecated'] }, { tags: ['Deprecated', TAGS[1]] }],
    [
      { deprecated: true, tags: [`sunset: ${LATER}`] },
      { deprecated: true, tags: [TAGS[1]] },
    ],
    [{ deprecated: 'Use a' }, { deprecated: 'Use a', 'x-deprecated': true, sunset: SUNSET }],
  ])("complete a skill's own %j", (own, wanted) => {
    expect(marked(own)).toEqual({ id: 'b', ...wanted });
  });

  test.each([
    [{}, { tags: TAGS }],
    [{ tags: [] }, { tags: TAGS }],
    [{ tags: 'pay' }, { tags: ['pay', ...TAGS] }],
    [{ tags: `sunset:${LATER}` }, { tags: TAGS.toReversed() }],
    [
      { deprecated: true, sunset: LATER, tags: ['pay'] },
      { deprecated: true, sunset: SUNSET, tags: ['pay', ...TAGS] },
    ],
  ])('are added as tags to %j', (own, wanted) => {
    expect(marked(own, {}, true)).toEqual({ id: 'b', ...wanted });
  });

  test("keep a sunset's link, and spell the next one plainly", () => {
    const link = 'https://shop.internal/notice';
    expect(marked({ sunset: { date: LATER, link } })).toEqual({
      id: 'b',
      deprecated: true,
      sunset: { date: SUNSET, link },
    });
    expect(marked({}, { deprecated: true, sunset: { date: LATER, link } })).toEqual(retired({ id: 'b' }));
  });

  test.each([
    [{ sunset: { on: LATER } }],
    [{ sunset: [LATER] }],
    [{ sunset: 'after the migration' }],
    [{ tags: ['sunset:06/07/2030'] }],
    [{ deprecated: 'Use a', 'x-deprecated': { since: '1.2' } }],
    [{ replacedBy: ['a', 'c'] }],
  ])('never overwrite %j', (own) => {
    const head = saved(card({ skills: [{ id: 'b', ...own }] }));
    expect(refusal(deprecate('b'), { head, replacedBy: 'a' })).toContain('is not understood');
  });

  test.each([
    [{}, false, { deprecated: true, sunset: SUNSET, replacedBy: 'a' }],
    [{}, true, { tags: [...TAGS, 'replaced-by:a'] }],
    [{ 'x-sunset': SUNSET }, false, { 'x-deprecated': true, 'x-sunset': SUNSET, 'x-replaced-by': 'a' }],
    [{ tags: [...TAGS, 'replaced-by:c'] }, false, { tags: [...TAGS, 'replaced-by:a'] }],
  ])('name the successor of %j', (own, tags, wanted) => {
    const head = saved(card({ skills: [{ id: 'b', ...own }] }));
    const { edits } = mend([deprecate('b')], { head, tags, replacedBy: 'a' });
    expect(JSON.parse(applyEdits(head, edits)).skills).toEqual([{ id: 'b', ...wanted }]);
  });

  test('stay on the line of a one-line skill', () => {
    const text = (markers) => `{\n  "skills": [\n    { "name": "Pay", ${markers}"tags": [] }\n  ]\n}`;
    expect(edited(deprecate('Pay'), text(''))).toBe(text(`"deprecated": true, "sunset": "${SUNSET}", `));
  });

  test('turn a skill given as a string into a valid object', () => {
    const { skills } = JSON.parse(edited(deprecate('pay'), saved(card({ skills: ['pay', 'refund'] }))));
    expect(skills).toEqual([retired({ id: 'pay', name: 'pay', description: 'pay', tags: ['pay'] }), 'refund']);
  });
});

describe('a restored skill', () => {
  const without = saved(card({ skills: [skill('refund'), skill('invoice')] }));
  const baseWith = (more) => saved(card({ skills: [skill('refund'), skill('export', more), skill('invoice')] }));

  test('keeps its old spelling, in the indentation and line ends of the head', () => {
    const base = '{\n\t"skills": [{\n\t\t"id": "a",\n\t\t"n": [1.50, "\\u00e9"]\n\t}, {\n\t\t"id": "b"\n\t}]\n}';
    const head = (a) => `{\r\n  "skills": [\r\n${a}    {\r\n      "id": "b"\r\n    }\r\n  ]\r\n}`;
    const lines = ['"id": "a",', '"deprecated": true,', `"sunset": "${SUNSET}",`, '"n": [1.50, "\\u00e9"]'];
    expect(edited(restore('a'), head(''), base)).toBe(
      head(`    {\r\n${lines.map((line) => `      ${line}\r\n`).join('')}    },\r\n`),
    );
  });

  test.each([undefined, null])('brings its list back when that is %s', (skills) => {
    const base = saved(card({ skills: [skill('a')] }));
    expect(edited(restore('a'), saved(card({ skills })), base)).toBe(saved(card({ skills: [retired(skill('a'))] })));
  });

  test('goes back among skills keyed by id, and into a capability list', () => {
    const [a, b] = [{ name: 'A' }, { name: 'B' }];
    expect(edited(restore('b'), saved({ skills: { a } }), saved({ skills: { a, b } }))).toBe(
      saved({ skills: { a, b: { ...b, deprecated: true, sunset: SUNSET } } }),
    );
    expect(edited(restore('a'), saved({ capabilities: [] }), saved({ capabilities: [{ id: 'a' }] }))).toBe(
      saved({ capabilities: [retired({ id: 'a' })] }),
    );
  });

  test('is refused when the list changed shape', () => {
    expect(refusal(restore('export'), { base: baseWith(), head: saved(card({ skills: {} })) })).toMatch(
      /another shape/,
    );
  });

  test('is refused with a secret in it, but not for one elsewhere', () => {
    const base = baseWith({ examples: [`Use ${'ghp_'}${'a1B2'.repeat(9)}`] });
    expect(refusal(restore('export'), { base, head: without })).toMatch(/secret/);
    expect(refusal({ kind: 'restore-card', sunset: SUNSET }, { base })).toMatch(/secret/);
    expect(edited(restore('refund'), saved(card({ skills: [] })), base)).toContain('"refund"');
  });

  test('is refused when its schema file is gone', () => {
    const base = baseWith({ inputSchema: { $ref: 'export.json' } });
    expect(refusal(restore('export'), { base, head: without, hasFile: () => false })).toContain('`export.json`');
  });

  test('is refused when 1.0 clients would not see its security', () => {
    const head = saved(card({ supportedInterfaces: [], skills: [skill('refund')] }));
    expect(refusal(restore('export'), { base: baseWith({ security: [{ bearer: ['x'] }] }), head })).toMatch(/a2a-1.0/);
  });

  test.each([
    ['a scheme', { security: [{ key: [] }] }, { securitySchemes: { key: { type: 'http', scheme: 'basic' } } }, /`key`/],
    ['a schema', { inputSchema: { $ref: '#/schemas/row' } }, { schemas: { row: { type: 'object' } } }, /schemas\/row/],
    ['a dialect', { tags: undefined }, { protocolVersion: undefined, securitySchemes: undefined }, /lacks `tags`/],
  ])('is refused when the head dropped %s that it relies on, and the others still return', (_, own, more, reason) => {
    const base = saved(card({ ...more, skills: [skill('refund'), skill('export', own)] }));
    const head = saved(card({ skills: [] }));
    const { edits, refused } = mend([restore('refund'), restore('export')], { base, head });
    expect([...refused]).toEqual([[restore('export'), expect.stringMatching(reason)]]);
    expect(applyEdits(head, edits)).toBe(saved(card({ skills: [retired(skill('refund'))] })));
  });

  test('is one of 10,000 on one line', () => {
    const skills = Array.from({ length: 10_000 }, (_, index) => skill(`s${index}`));
    const text = (list) => saved(card({ skills: list }), { indent: '' });
    const head = text(skills.filter((_, index) => index % 1000 === 7));
    const remedies = skills.map(({ id }, index) => (index % 1000 === 7 ? deprecate : restore)(id));
    const result = applyEdits(head, mend(remedies, { head, base: text(skills) }).edits);
    expect(result === text(skills.map((each) => retired(each)))).toBe(true);
  });
});

test('a deleted card comes back whole, marked and bumped', () => {
  const layout = { indent: '\t', bom: '\uFEFF' };
  const remedies = [
    { kind: 'restore-card', sunset: SUNSET },
    { kind: 'set-version', version: '1.5.0' },
  ];
  const { protocolVersion, name, description, version, ...rest } = card({ version: '1.5.0' });
  expect(applyEdits('', mend(remedies, { base: saved(card(), layout) }).edits)).toBe(
    saved({ protocolVersion, name, description, version, deprecated: true, sunset: SUNSET, ...rest }, layout),
  );
});

test('a card that cannot be read, or lacks the skill, gets no edit', () => {
  expect(remedyEdits({ kind: 'set-version', version: '2.0.0' }, '{"version": ')).toEqual([]);
  expect(remedyEdits(deprecate('other'), saved(card()))).toEqual([]);
});
