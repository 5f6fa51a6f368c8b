import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCredentials } from '../../src/features/watch/credentials.js';
import { lockText, parseLock } from '../../src/features/watch/lock.js';
import { pinUrl } from '../../src/features/watch/pin-url.js';
import { hiddenAndSorted } from '../../src/features/watch/stored-card.js';

// Users have files like this one. Never edit it: a new format gets a file of its own.
const FORMAT_1 = readFileSync('test/watch/format-1.lock', 'utf8').replaceAll('\r', '');

test('format 1 opens with every key, however an editor saved it, and is written as it was', () => {
  const pins = parseLock(FORMAT_1);
  expect(pins).toEqual([
    {
      url: 'https://billing.example.com',
      skills: ['invoice', 'refund'],
      range: '^1.2',
      card: expect.objectContaining({ name: 'billing-agent', skills: [{ id: 'refund' }, { id: 'invoice' }] }),
    },
    { url: 'https://example.com/agents/card.json?assistant_id=search', card: { name: 'search-agent', skills: [] } },
  ]);
  expect(parseLock(`\uFEFF${FORMAT_1.replaceAll('\n', '\r\n')}`)).toEqual(pins);
  expect(lockText(pins.toReversed())).toBe(FORMAT_1);
});

test.each([
  [/[\s\S]*/, '', 'line 1: the file is empty'],
  [/[\s\S]*/, '[]', 'line 1: it must be an object'],
  ['      "range"', '<<<<<<< HEAD\n', 'line 10: a merge conflict'],
  ['"lockVersion": 1', '"lockVersion": 2, "more": 1', 'has format 2, and this release reads only format 1'],
  ['"lockVersion": 1', '"lockVersion": "1"', 'line 2: `lockVersion` must be 1'],
  ['"range": "^1.2"', '"range": "^1.2", "range": "^2"', 'line 10: the key `range` is there twice'],
  ['"range"', '"ragne"', 'line 10: the key `ragne` is unknown'],
  ['^1.2', 'newest', 'line 10: `range` must be a semver range'],
  ['"invoice",', '7,', 'line 6: `skills` must be a list'],
  ['https://billing.example.com"', 'file:///card.json"', 'line 5: `url` must be'],
  ['https://billing.example.com"', 'https://me:hunter22@example.com"', 'with no credentials in it. Mend it'],
  [/https:..example.com.*"/, 'https://BILLING.example.com/"', 'line 26: `https://billing.example.com` is pinned twice'],
  ['"skills": []', '"message": "Not Found"', 'line 27: `card` must be an agent card'],
])('damage is named: %s to %j', (from, to, message) => {
  expect(() => parseLock(FORMAT_1.replace(from, to))).toThrow(message);
});

test('any card comes back from the file as it went in, and the order of its keys changes no byte', () => {
  const write = (entries) =>
    lockText([
      { url: 'https://a.dev', card: hiddenAndSorted({ skills: [], extra: Object.fromEntries(entries) }, String) },
    ]);
  fc.assert(
    fc.property(fc.dictionary(fc.string({ unit: 'binary' }), fc.jsonValue({ stringUnit: 'binary' })), (extra) => {
      const text = write(Object.entries(extra));
      expect(parseLock(text)[0].card.extra).toEqual(JSON.parse(JSON.stringify(extra)));
      expect(write(Object.entries(extra).reverse())).toBe(text);
    }),
    { seed: 14, numRuns: 100 },
  );
});

test('a URL has one spelling, with nothing that may be secret', () => {
  expect(pinUrl(new URL('HTTPS://me:pw@A.dev:443/x//?code=1&api-version=2#top'))).toBe('https://a.dev/x?api-version=2');
});

test('a header is for its own origin, and for its own path if it has one', () => {
  const headersFor = readCredentials(
    '# Billing\r\nhttps://a.dev/pay X-Key: pay\r\n\r\n  https://A.dev:443/ X-Key: all\nhttps://a.dev Authorization: Bearer t\n',
  );
  const sent = (url) => headersFor(new URL(url));
  expect(sent('https://a.dev/payroll')).toEqual({ 'x-key': 'all', authorization: 'Bearer t' });
  expect(sent('https://a.dev/pay')).toEqual({ 'x-key': 'pay', authorization: 'Bearer t' });
  for (const other of ['http://a.dev', 'https://a.dev:8443', 'https://a.dev.example', 'https://b.a.dev'])
    expect(sent(other)).toEqual({});
});

test.each([
  'Authorization: Bearer hunter22',
  'a.dev X-Key: hunter22',
  'https://a.dev hunter22',
  'https://a.dev X-Key:',
])('the line %j is refused, and not shown', (line) => {
  expect(() => readCredentials(`\n${line}`)).toThrow(/^Line 2 of `AGENT_CARD_HEADERS` (?!.*hunter22)/);
});
