import fc from 'fast-check';
import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { locate } from '../../src/core/card/positions.js';

const placeOf = (text, path) => locate(text, [path])(path);

const pathsIn = (value, path = []) => [
  path,
  ...Object.entries(typeof value === 'object' && value !== null ? value : {}).flatMap(([key, child]) =>
    pathsIn(child, [...path, Array.isArray(value) ? Number(key) : key]),
  ),
];

test("every path has the place that jsonc-parser's tree gives it", () => {
  const text = fc.string({ unit: fc.constantFrom(...'a"\\/*{}[]:, \né') });
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 4 }, text, fc.integer(), fc.constant(null), tie('list'), tie('object')),
    list: fc.array(tie('value'), { maxLength: 4 }),
    object: fc.dictionary(text, tie('value'), { maxKeys: 4 }),
  }));
  const layout = fc.tuple(fc.constantFrom(0, 2, '\t'), fc.constantFrom('\n', '\r\n', '\r', ' // "{\n', '/* ]\n" */'));
  const property = fc.property(value, layout, (document, [indent, lineEnd]) => {
    const written = JSON.stringify(document, null, indent).replaceAll('\n', lineEnd);
    const [tree, paths] = [parseTree(written), pathsIn(document)];
    const amongAll = locate(written, paths);
    for (const path of paths) {
      const node = findNodeAtLocation(tree, path);
      const lines = written.slice(0, (node.parent?.type === 'property' ? node.parent : node).offset).split(/\r\n?|\n/);
      const place = { line: lines.length, column: lines.at(-1).length + 1 };
      expect([amongAll(path), placeOf(written, path)]).toEqual([place, place]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a repeated key is placed where it last stands, and an absent one at its ancestor', () => {
  const text = '\uFEFF{\n"a": {"b": 1},\n"a": {"c": [1,],},\n}';
  expect(placeOf(text, ['a'])).toEqual({ line: 3, column: 1 });
  expect(placeOf(text, ['a', 'c', 1])).toEqual({ line: 3, column: 7 });
});

test('a string of millions of escapes is passed over', () => {
  const text = JSON.stringify({ description: '\n"'.repeat(2_000_000), name: 'a' }, null, 1);
  expect(placeOf(text, ['name']).line).toBe(3);
});
