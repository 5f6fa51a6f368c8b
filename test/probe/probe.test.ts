import { describe, expect, test } from 'vitest';
import { probe } from '../../src/features/probe/index.js';
import { GuardError } from '../../src/util/errors.js';
import { answer, dripping, endless, redirect, serve, silent } from '../http/loopback.js';
import {
  billingCard,
  bothNames,
  CURRENT,
  endpoint,
  findingsOf,
  LEGACY,
  REFUND,
  sdkAgent,
  signingKey,
  site,
  wellServed,
} from './agent.js';

const run = (url, options = {}) => probe(url, { today: '2027-01-15', ...options });
const good = wellServed(billingCard());
const html = answer(200, '\n<!doctype html><title>Shop</title>', { 'content-type': 'text/html' });

describe('an agent built with the SDK', () => {
  test('passes as it comes', async () => {
    const { url, requests } = await sdkAgent(billingCard());
    const report = await run(url);
    expect(report).toMatchObject({ passed: true, cards: [{ path: url + CURRENT, dialect: 'a2a-1.0' }] });
    expect(findingsOf(report)).toEqual(['warning cors-not-allowed', 'warning well-known-not-served']);
    expect(new Set(requests.map(({ method }) => method))).toEqual(new Set(['GET']));
  });

  test('with authentication serves what was committed', async () => {
    const flows = { clientCredentials: { tokenUrl: 'https://login.invalid/token', scopes: { refunds: 'Refund' } } };
    const card = billingCard({
      securitySchemes: {
        key: { apiKeySecurityScheme: { location: 'header', name: 'X-Key' } },
        login: { oauth2SecurityScheme: { flows } },
      },
      securityRequirements: [{ schemes: { key: {} } }, { schemes: { login: { list: ['refunds'] } } }],
    });
    const committed = { path: 'card.json', text: JSON.stringify(card), files: {} };
    const { sign, jwk } = await signingKey();
    const report = await run((await sdkAgent(card, { sign })).url, { committed, keys: [jwk] });
    expect(report).toMatchObject({ passed: false, cards: [{ status: 'unchanged', changes: [] }] });
    expect(findingsOf(report)).toContain('error signature-incomplete');
    expect(findingsOf(report)).toContain('warning schemes-in-sdk-form');

    const moved = JSON.parse(committed.text.replace('login.invalid', 'elsewhere.invalid'));
    expect(findingsOf(await run((await sdkAgent(moved)).url, { committed }))).toContain('error drift-breaking');
  });

  test.each([[['1.0']], [['1.0', '0.3']]])(
    'that translates for older clients and speaks %j passes',
    async (versions) => {
      const supportedInterfaces = versions.map((version) => endpoint(undefined, 'JSONRPC', version));
      const { url } = await sdkAgent(billingCard({ supportedInterfaces }), { legacyCompat: { enabled: true } });
      expect(findingsOf(await run(url))).toEqual(['warning cors-not-allowed', 'warning well-known-not-served']);
    },
  );

  test('that signs verifies with our keys alone, never those at its `jku`', async () => {
    const keyServer = await serve(answer(200));
    const { sign, jwk } = await signingKey('key-1', 'ES256', { jku: keyServer.url });
    const card = billingCard({ supportedInterfaces: [endpoint(keyServer.url)], iconUrl: keyServer.url });
    const { url } = await sdkAgent(card, { sign, path: [CURRENT, LEGACY] });
    expect(await run(url, { keys: [jwk] })).toMatchObject({
      passed: true,
      cards: [{ twins: [url + LEGACY], notes: ['The signature verifies with the key `key-1`'] }],
    });
    expect((await run(url)).cards[0].notes).toEqual([expect.stringContaining('not verified')]);
    expect(findingsOf(await run(url, { keys: [(await signingKey()).jwk] }))).toContain('error signature-invalid');
    expect(keyServer.requests).toEqual([]);
  });

  test('fails once a field changes after signing', async () => {
    const key = await signingKey();
    const sign = async (card) => ({ ...(await key.sign(card)), version: '1.4.3' });
    const report = await run((await sdkAgent(billingCard(), { sign })).url, { keys: [key.jwk] });
    expect(report.passed).toBe(false);
    expect(findingsOf(report)).toContain('error signature-invalid');
  });

  test('fails when keys are given and it does not sign', async () => {
    const report = await run((await sdkAgent(billingCard())).url, { keys: [(await signingKey()).jwk] });
    expect(findingsOf(report)).toContain('error signature-missing');
  });
});

describe('headers', () => {
  test.each([
    [{}, []],
    [{ 'content-type': 'Application/A2A+JSON', 'cache-control': 'No-Cache' }, []],
    [{ 'content-type': 'text/plain' }, ['content-type-not-json']],
    [{ 'content-type': undefined }, ['content-type-not-json']],
    [{ 'access-control-allow-origin': undefined }, ['cors-not-allowed']],
    [{ 'access-control-allow-origin': 'https://shop.invalid' }, ['cors-not-allowed']],
    [{ 'cache-control': undefined }, ['cache-control-missing']],
    [{ 'cache-control': 'public, s-maxage=60' }, ['cache-control-missing']],
    [{ etag: undefined }, ['etag-missing']],
    [{ etag: '"ignored"' }, ['etag-not-honoured']],
  ])('%o warns of %j, once for both names', async (headers, rules) => {
    const report = await run((await bothNames(wellServed(billingCard(), headers))).url);
    expect(findingsOf(report)).toEqual(rules.map((rule) => `warning ${rule}`));
    for (const { fix } of report.cards[0].problems) expect(fix).toMatch(/\w/);
  });

  test('a server that allows only its own pages is not taken for one with no card', async () => {
    const { url } = await bothNames((request, response) => {
      const { origin } = request.headers;
      const handler = wellServed(billingCard(), { 'access-control-allow-origin': origin });
      (origin && origin !== 'https://shop.invalid' ? answer(403) : handler)(request, response);
    });
    expect(findingsOf(await run(url))).toEqual(['warning cors-not-allowed']);
    expect(findingsOf(await run(url, { headers: { origin: 'https://shop.invalid' } }))).toEqual([]);
  });

  test('a fault of one name says which', async () => {
    const { url } = await site({ [CURRENT]: good, [LEGACY]: wellServed(billingCard(), { etag: undefined }) });
    expect((await run(url)).cards[0].problems.at(-1).message).toContain('only at `agent.json`');
  });

  test('the config sets their severity', async () => {
    const { url } = await sdkAgent(billingCard());
    const rules = { 'cors-not-allowed': 'error', 'well-known-not-served': 'off' };
    expect(findingsOf(await run(url, { config: { rules } }))).toEqual(['error cors-not-allowed']);
  });
});

describe('the two names', () => {
  test.each([
    ['only the older is served', { [LEGACY]: good }, ['warning well-known-not-served']],
    ['the older is a web page', { [CURRENT]: good, [LEGACY]: html }, ['warning well-known-not-served']],
    ['the older is a catch-all', { [CURRENT]: good, [LEGACY]: answer(200, '{}') }, ['warning well-known-not-served']],
    ['the older loops', { [CURRENT]: good, [LEGACY]: redirect(LEGACY) }, ['warning well-known-not-served']],
    ['the older redirects to the newer', { [CURRENT]: good, [LEGACY]: redirect(CURRENT) }, []],
    ['the newer crashes', { [CURRENT]: answer(500), [LEGACY]: good }, ['error card-not-served']],
    [
      'they disagree',
      { [CURRENT]: good, [LEGACY]: wellServed(billingCard({ skills: [REFUND] })) },
      ['warning served-cards-disagree'],
    ],
    [
      'they differ in spelling alone',
      { [CURRENT]: good, [LEGACY]: wellServed(billingCard({ capabilities: { streaming: true } })) },
      [],
    ],
  ])('%s', async (_, routes, findings) => {
    expect(findingsOf(await run((await site(routes)).url))).toEqual(findings);
  });

  test('each must carry a good signature', async () => {
    const { sign, jwk } = await signingKey();
    const { url } = await site({ [CURRENT]: wellServed(await sign(billingCard())), [LEGACY]: good });
    expect(findingsOf(await run(url, { keys: [jwk] }))).toEqual(['error signature-missing']);
  });
});

describe('a URL with a path', () => {
  test.each([
    ['/agents/billing', `/agents/billing${CURRENT}`],
    ['/agents/billing/', `/agents/billing${CURRENT}`],
    ['/.well-known/', CURRENT],
    [LEGACY, LEGACY],
    ['/cards/Billing.JSON', '/cards/Billing.JSON'],
    ['/v1/card', '/v1/card'],
  ])('%s finds %s', async (given, path) => {
    const { url } = await site({ [path]: good });
    expect(await run(url + given)).toMatchObject({ passed: true, cards: [{ path: url + path }] });
  });

  test('is not answered by another agent at the root', async () => {
    const { url } = await bothNames(good);
    const { passed, problems } = await run(`${url}/mistyped`);
    expect(passed).toBe(false);
    expect(problems[0].fix).toContain(`probe \`${url}\``);
  });
});

describe('a bad server', () => {
  test.each([
    ['HTML', html, 'answers with HTML'],
    ['nothing', answer(204), 'an empty body'],
    ['a list', answer(200, '[]'), 'other JSON'],
    ['404', answer(404), '404 Not Found'],
    ['401', answer(401), '`--header`'],
    ['503', answer(503, JSON.stringify(billingCard())), '503 Service Unavailable'],
  ])('that answers with %s fails', async (_, handler, words) => {
    const report = await run((await serve(handler)).url);
    expect(report).toMatchObject({ passed: false, cards: [], problems: [{ rule: 'card-not-served' }] });
    expect(JSON.stringify(report)).toContain(words);
  });

  test.each([
    ['{\n"name": "billing",,', 'error invalid-json'],
    [billingCard({ skills: [REFUND, REFUND] }), expect.stringMatching(/^error .*duplicate/)],
  ])('with a faulty card fails', async (card, finding) => {
    expect(findingsOf(await run((await bothNames(wellServed(card))).url))).toEqual([finding]);
  });

  test.each([
    ['is silent', silent, 0.1, 'timed out'],
    ['is slow', dripping, 0.1, 'timed out'],
    ['redirects in a loop', redirect(CURRENT), 30, 'loop'],
    ['never stops sending', endless, 30, '8 MiB'],
    ['nests without end', answer(200, `${'['.repeat(1e5)}${']'.repeat(1e5)}`), 30, '256 levels'],
  ])('that %s cannot be checked', async (_, handler, timeoutSeconds, cause) => {
    const failure = run((await serve(handler)).url, { timeoutSeconds });
    await expect(failure).rejects.toThrow(GuardError);
    await expect(failure).rejects.toThrow(cause);
  });

  test('that has no card is reported at its URL', async () => {
    const { url } = await site({});
    expect((await run(url)).problems).toMatchObject([{ rule: 'card-not-served', path: url + CURRENT }]);
  });

  test('that redirects to another origin is not followed', async () => {
    const other = await bothNames(good);
    const { url } = await serve(redirect(other.url + CURRENT));
    await expect(run(url, { headers: { 'x-key': 'sesame' } })).rejects.toThrow('another origin');
    expect(other.requests).toEqual([]);
  });
});
