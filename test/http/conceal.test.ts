import fc from 'fast-check';
import { expect, test } from 'vitest';
import { concealReport } from '../../src/core/report/conceal.js';
import { concealer } from '../../src/io/http/conceal.js';
import { parseHeaders } from '../../src/io/http/request-headers.js';
import { quote } from '../../src/util/quote.js';

const HOME = new URL('http://127.0.0.1');

test.each([
  ['Bearer open-sesame', 'sent Bearer open-sesame.', 'sent Bearer [hidden].'],
  ['open-sesame', 'OPEN-SESAME', '[hidden]'],
  ['a=first; b=second', 'second, first', '[hidden], [hidden]'],
  [`Basic ${btoa('alice:hunter22')}`, 'alice typed hunter22', '[hidden] typed [hidden]'],
  ['a/b+c=', 'a%2Fb%2Bc%3D', '[hidden]'],
  ['1', 'version 1.0.0', 'version 1.0.0'],
])('the header value %s in "%s"', (value, text, shown) => {
  expect(concealer(HOME, { name: value })(text)).toBe(shown);
});

test('credentials and query values, in any encoding', () => {
  const conceal = concealer(new URL('http://me:p%40ss@127.0.0.1/?sig=open+it%21&bare-token&format=json'));
  expect(conceal(`p@ss ${btoa('me:p@ss')} open it! open+it%21 bare-token json`)).toBe(`${'[hidden] '.repeat(5)}json`);
});

test('a secret does not show even when a message cuts it short', () => {
  const secrets = fc.stringMatching(/^[A-Z]{12,400}$/, { size: 'max' });
  fc.assert(
    fc.property(secrets, fc.integer({ min: 0, max: 148 }), (secret, before) => {
      const shown = concealer(HOME, { authorization: `Bearer ${secret}` })(quote('.'.repeat(before) + secret));
      expect(shown).toMatch(/^`\.*\[hidden\]…?`$/);
    }),
    { seed: 6 },
  );
});

test('a report keeps its own words, and loses an example that holds a secret', () => {
  const report = {
    severity: 'error',
    message: 'an error in `an error`',
    changes: [{ example: { error: 1 } }, { example: null }],
  };
  expect(concealReport(report, concealer(HOME, { name: 'error' }))).toEqual({
    severity: 'error',
    message: 'an error in `an [hidden]`',
    changes: [{}, { example: null }],
  });
});

test('headers are read as curl reads them', () => {
  expect(parseHeaders(['X-Key:a:b', 'Cookie: a=1', 'cookie: b=2\r\n'])).toEqual({ 'x-key': 'a:b', cookie: 'a=1; b=2' });
});

test.each(['Bearer sesame', 'sesame:', 'X Key: sesame', 'X-Key: sesame\r\nHost: b', 'X-Key: sesame✓', ': sesame'])(
  'the malformed header %j is refused and not shown',
  (line) => {
    expect(() => parseHeaders(['A: b', line])).toThrow(/^`--header` number 2 (?!.*sesame)/);
  },
);

test.each(['', 'x', 'xy', 'Bearer '])('a token that is echoed in base64 after %j is hidden', (before) => {
  const token = 'made-up-token-4f9a2c71';
  const echoed = Buffer.from(`${before}${token}`).toString('base64');
  const shown = concealer(HOME, { authorization: `Bearer ${token}` })(`got ${echoed}`);
  expect(shown).toMatch(/^got .{0,12}\[hidden\].{0,4}$/);
});
