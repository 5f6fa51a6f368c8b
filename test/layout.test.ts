import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** What stands at the top of src/. Each may import only from rows above its own. */
const LAYERS = [
  ['collections', 'errors', 'generated', 'json', 'text'],
  ['schema'],
  ['rules'],
  ['card'],
  ['changes'],
  ['policy'],
  ['arguments', 'input', 'report'],
  ['check'],
  ['check-all', 'edit', 'history', 'net', 'registry', 'sunsets'],
  ['repo'],
  ['probe', 'rewrite'],
  ['action', 'cli', 'index'],
];

const SOURCE = new URL('../src/', import.meta.url);

const topOf = (path) => path.split(/[/.]/)[0];
const layerOf = (path) => LAYERS.findIndex((names) => names.includes(topOf(path)));

const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.ts'));

const imports = files.flatMap((file) =>
  Array.from(readFileSync(new URL(file, SOURCE), 'utf8').matchAll(/(?:from |import\()'(.+?)'/g), ([, name]) => ({
    file,
    name,
  })),
);

test('every folder has a layer', () => {
  expect(new Set(files.map(topOf))).toEqual(new Set(LAYERS.flat()));
});

test('imports go one way', () => {
  const backwards = imports
    .filter(({ name }) => name.startsWith('.'))
    .map(({ file, name }) => ({ file, target: posix.join(posix.dirname(file), name) }))
    .filter(({ file, target }) => topOf(file) !== topOf(target) && layerOf(target) >= layerOf(file));
  expect(backwards).toEqual([]);
});

test('only the Action imports @actions/*', () => {
  const importers = imports.filter(({ name }) => name.startsWith('@actions/')).map(({ file }) => topOf(file));
  expect(new Set(importers)).toEqual(new Set(['action']));
});
