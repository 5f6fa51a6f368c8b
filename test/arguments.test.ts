import { expect, test } from 'vitest';
import { checkCard, compareSchemas, GuardError } from '../src/index.js';

const input = { direction: 'input' };
const tree = { type: 'object', properties: {} };
tree.properties.child = tree;
const withFiles = (files) => () => checkCard({ head: '{}', files });

test.each([
  ['no direction', () => compareSchemas({}, {}), '`direction`'],
  ['a schema as text', () => compareSchemas({}, '{}', input), 'new schema must be a parsed'],
  ['an absent schema', () => compareSchemas(undefined, {}, input), 'old schema must be a parsed'],
  ['a dereferenced recursive schema', () => compareSchemas(tree, {}, input), 'old schema holds itself'],
  ['files with no side', withFiles({ 'a.json': '{}' }), '`files`'],
  ['parsed files', withFiles({ head: { 'a.json': {} } }), '`files`'],
])('the library refuses %s', (_, call, message) => {
  expect(call).toThrow(GuardError);
  expect(call).toThrow(message);
});

test('a schema may use one object twice', () => {
  const name = { type: 'string' };
  expect(compareSchemas({ properties: { a: name, b: name } }, { properties: { a: name } }, input).verdict).toBe(
    'breaking',
  );
});
