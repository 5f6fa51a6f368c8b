import { expect, test } from 'vitest';
import { checkCard } from '../../src/index.js';
import { cards, errorsOf } from '../support/cards.js';

const checkWith = (fields) => checkCard({ head: JSON.stringify({ ...cards.v03(), ...fields }), path: 'a.json' });
const skill = (fields) => ({ skills: [{ ...cards.v03().skills[0], ...fields }] });

test.each([
  ['entries', { skills: Array(100_001).fill({}) }, /`a.json` has more than the limit of 100,000 entries in `skills`/],
  ['requirements', { security: Array(20_001).fill({}) }, /limit of 20,000 entries in `security`/],
  ['findings', skill({ examples: Array(300_000).fill(1) }), /`a.json` has more than the limit of 200,000 findings/],
  ['subjects', skill({ id: 'a'.repeat(2 ** 20), tags: Array(40).fill(1) }), /`a.json` .* limit of 32 MiB/],
])('a card past the limit on %s is refused by name', (_name, fields, message) => {
  expect(() => checkWith(fields)).toThrow(message);
});

test.each([
  ["a vendor's long list", { x: Array(100_001).fill(0) }, []],
  ['megabytes that start like a token', { description: `eyJ${'a'.repeat(8e6)}` }, []],
  ['megabytes that look like a host', { url: 'a.'.repeat(4e6) }, ['invalid-endpoint']],
])('a card with %s gets an answer', (_name, fields, errors) => {
  expect(errorsOf(checkWith(fields))).toEqual(errors);
});

test('requirements that would each have to be tried against all others are refused', () => {
  const side = (name) => {
    const schemes = Array(2000).fill({ type: 'apiKey', name });
    return JSON.stringify({ ...cards.v01(), authentication: { schemes } });
  };
  expect(() => checkCard({ base: side('a'), head: side('b') })).toThrow(/limit of 500,000 steps/);
});

test('a long list of scopes is not compared again and again for a repeated scheme', () => {
  const side = (prefix) => {
    const scopes = Array.from({ length: 2000 }, (_, n) => prefix + n);
    return JSON.stringify({ ...cards.v01(), authentication: { schemes: Array(2000).fill('oauth2'), scopes } });
  };
  expect(() => checkCard({ base: side('a'), head: side('b') })).toThrow(/limit of 500,000 steps/);
});
