import { expect, test } from 'vitest';
import { readAddress, supersedes } from '../../src/core/card/address.js';

test('a host with accents reads the same however often it is read', () => {
  const keys = new Set(Array.from({ length: 20_000 }, () => readAddress('https://bücher.dev').key));
  expect([...keys]).toEqual(['https://xn--bcher-kva.dev/']);
});

test('giving a scheme to `host:443` only mends it', () => {
  expect(supersedes(readAddress('https://a.dev:443'), readAddress('a.dev:443'))).toBe(true);
  expect(supersedes(readAddress('https://a.dev'), readAddress('a.dev:8443'))).toBe(false);
});
