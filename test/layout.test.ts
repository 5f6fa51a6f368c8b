import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** What stands at the top of src/. Each may import only from rows above its own. */
const GROUPS = [['util'], ['core', 'io'], ['sources'], ['features'], ['action', 'cli', 'index']];

/** Node's modules that only compute. */
const PURE = ['node:crypto', 'node:path', 'node:querystring', 'node:url', 'node:util'];

const SOURCE = new URL('../src/', import.meta.url);

const topOf = (path) => path.split(/[/.]/)[0];
const rowOf = (path) => GROUPS.findIndex((names) => names.includes(topOf(path)));

const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.ts'))
  .map((path) => ({ file: path.replaceAll('\\', '/'), text: readFileSync(new URL(path, SOURCE), 'utf8') }));

const imports = files.flatMap(({ file, text }) =>
  Array.from(text.matchAll(/(?:from |import\()'(.+?)'/g), ([, name]) => ({ file, name })),
);

const isPure = ({ file }) => ['util', 'core'].includes(topOf(file));

test('every folder is in a group', () => {
  expect(new Set(files.map(({ file }) => topOf(file)))).toEqual(new Set(GROUPS.flat()));
});

test('imports go one way', () => {
  const backwards = imports
    .filter(({ name }) => name.startsWith('.'))
    .map(({ file, name }) => ({ file, target: posix.join(posix.dirname(file), name) }))
    .filter(({ file, target }) => topOf(file) !== topOf(target) && rowOf(target) >= rowOf(file));
  expect(backwards).toEqual([]);
});

test('the core touches no file, network or clock', () => {
  expect(imports.filter(isPure).filter(({ name }) => name.startsWith('node:') && !PURE.includes(name))).toEqual([]);
  const outside = /\bDate\.now\(|new Date\(\)|\bprocess\.\w|\bperformance\.\w|\bfetch\(/;
  expect(files.filter(isPure).flatMap(({ file, text }) => (outside.test(text) ? file : []))).toEqual([]);
});

test('only the Action imports @actions/*', () => {
  const importers = imports.filter(({ name }) => name.startsWith('@actions/')).map(({ file }) => topOf(file));
  expect(new Set(importers)).toEqual(new Set(['action']));
});

test('an exported type has a name of its own', () => {
  const names = files.flatMap(({ text }) => text.match(/(?<=^export (?:interface|type|class) )\w+/gm) ?? []);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
