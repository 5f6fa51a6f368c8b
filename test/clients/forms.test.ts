import { AgentCard } from '@a2a-js/sdk';
import { describe, expect, test } from 'vitest';
import { checkCard as checkLoaded } from '../../src/core/check.js';
import { checkCard } from '../../src/index.js';
import {
  cards,
  changesOf,
  check,
  ENDPOINT,
  errorsOf,
  json,
  problemsOf,
  TODAY,
  TOKEN_URL,
  validate,
} from '../support/cards.js';

const { v01, v10 } = cards;
const v03 = () => ({ ...cards.v03(), preferredTransport: 'JSONRPC' });
const set = Object.assign;
const binding = (protocolBinding) => (c) => set(c.supportedInterfaces[0], { protocolBinding });
const scheme = (key) => (c) => set(c.securitySchemes, { key });
const grpc = (url) => (c) => c.supportedInterfaces.push({ url, protocolBinding: 'GRPC', protocolVersion: '1.0' });
const KEY = { location: 'header', name: 'X-Parcel-Key' };

describe('a form that clients cannot read', () => {
  const FORMS = [
    ...['JSON-RPC', 'jsonrpc', '', 'JSONRPC 2.0', 'JSONPRC'].map((name) => [
      `the binding "${name}"`,
      v10,
      binding(name),
      '`JSONRPC`',
    ]),
    ['REST', v03, (c) => set(c.additionalInterfaces[0], { transport: 'REST' }), '`HTTP+JSON`'],
    [
      '`security` in 1.0',
      v10,
      (c) => set(c, { security: v03().security, securityRequirements: undefined }),
      '{"securityRequirements":[{"schemes":{"login":{"list":["view"]}}}',
    ],
    ['0.3 requirements under the 1.0 key', v10, (c) => set(c, { securityRequirements: v03().security }), '{"schemes":'],
    [
      '`securityRequirements` in 0.3',
      v03,
      (c) => set(c, { securityRequirements: v10().securityRequirements, security: undefined }),
      '{"security":[{"login":["view"]},{"key":[]}]}',
    ],
    ['a flat scheme in 1.0', v10, scheme(v03().securitySchemes.key), '{"apiKeySecurityScheme":{"location":"header"'],
    ['a scheme with no wrapper', v10, scheme(KEY), '{"apiKeySecurityScheme":'],
    ['a wrapped scheme in 0.3', v03, scheme({ apiKeySecurityScheme: KEY }), '{"type":"apiKey","in":"header"'],
    ['two wrappers', v10, (c) => set(c.securitySchemes.key, { mtlsSecurityScheme: {} }), 'a scheme of its own'],
  ];

  test.each(FORMS)('%s is one error, which gives the right form', (_name, card, edit, advice) => {
    expect(validate(card, edit).problems).toMatchObject([{ severity: 'error', fix: expect.stringContaining(advice) }]);
  });

  test.each(FORMS)('%s is a break that no bump mends, and its repair is a patch', (_name, card, edit) => {
    const damaged = check(card, { head: edit, version: '4.0.0' });
    expect([damaged.changes[0].rule, errorsOf(damaged).length]).toEqual(['spelling-broken', 1]);
    const repaired = check(card, { base: edit, version: '3.1.5' });
    expect([repaired.requiredBump, repaired.passed]).toEqual(['patch', true]);
    expect(check(card, { both: edit }).passed).toBe(true);
  });

  test('the extended card has a name in each version, and both together are fine', () => {
    const [old, next] = [
      (c) => set(c, { supportsAuthenticatedExtendedCard: true }),
      (c) => set(c.capabilities, { extendedAgentCard: true }),
    ];
    expect([errorsOf(validate(v10, old)), errorsOf(validate(v03, next))]).toEqual([['wrong-form'], ['wrong-form']]);
    for (const card of [v03, v10]) expect(validate(card, (c) => old(c) && next(c)).problems).toEqual([]);
  });

  test('a 1.0 scheme has one flow, and losing the one that nobody read is a patch', () => {
    const second = (c) =>
      set(c.securitySchemes.login.oauth2SecurityScheme.flows, { password: { tokenUrl: TOKEN_URL } });
    expect(errorsOf(validate(v10, second))).toEqual(['wrong-form']);
    expect(check(v10, { base: second }).requiredBump).toBe('patch');
  });

  test('snake_case is a warning in a new card, and an error where it hides what clients read', () => {
    const snake = (c) => set(c.skills[2], { output_modes: c.skills[2].outputModes, outputModes: undefined });
    expect(errorsOf(validate(v03, snake))).toEqual([]);
    expect(errorsOf(check(v03, { head: snake, version: '4.0.0' }))).toEqual(['wrong-form']);
    // With wrapped schemes, the SDK reads the card as protobuf.
    expect(check(v10, { head: snake }).changes).toEqual([]);
  });

  test('a form that only warned while 0.3 was offered too blocks once it is not', () => {
    const both = (c) => set(c, { supportedInterfaces: v10().supportedInterfaces });
    expect(check(v03, { head: both, version: '3.2.0' }).passed).toBe(true);
    const head = (c) => delete c.url && delete c.additionalInterfaces;
    expect(errorsOf(check(v03, { both, head, version: '4.0.0' }))).toContain('wrong-form');
  });

  test('a misspelt binding that moves is still a move', () => {
    const head = (c) => set(c.supportedInterfaces[0], { url: `${ENDPOINT}/v2` });
    expect(check(v10, { base: binding('jsonrpc'), head }).requiredBump).toBe('major');
  });

  test.each(['WEBSOCKET', 'tRPC', 'https://shop.dev/bindings/json-rpc/v1'])('the binding %s is its own', (name) => {
    expect(validate(v10, binding(name)).problems).toEqual([]);
  });

  test('in code the SDK writes the keys, so only a binding can be misspelt', () => {
    const card = set(v10(), { security: v03().security, securityRequirements: undefined });
    binding('jsonrpc')(card);
    const map = {
      language: 'python',
      start: { file: 'a.py', line: 1, column: 1 },
      origins: new Map(),
      unread: [],
      texts: new Map(),
    };
    expect(errorsOf(checkLoaded({ head: { path: 'a.py', text: json(card), map }, today: TODAY }))).toEqual([
      'misspelt-binding',
    ]);
  });
});

describe("the SDK's own form", () => {
  const inMemory = (card) => json(AgentCard.fromJSON(card));

  test('stands for the card, whatever its schemes and flows', () => {
    const flow = {
      authorizationUrl: TOKEN_URL,
      deviceAuthorizationUrl: TOKEN_URL,
      tokenUrl: TOKEN_URL,
      scopes: { a: 'A' },
    };
    const card = v10();
    for (const name of ['authorizationCode', 'implicit', 'password', 'deviceCode'])
      card.securitySchemes[name] = { oauth2SecurityScheme: { flows: { [name]: flow } } };
    set(card.securitySchemes, {
      jwt: { httpAuthSecurityScheme: { scheme: 'bearer' } },
      sso: { openIdConnectSecurityScheme: { openIdConnectUrl: TOKEN_URL } },
      certificate: { mtlsSecurityScheme: {} },
    });
    const report = checkCard({
      base: json(AgentCard.toJSON(AgentCard.fromJSON(card))),
      head: inMemory(card),
      today: TODAY,
    });
    expect([report.changes, report.problems]).toEqual([[], []]);
  });

  test('has its findings on their lines', () => {
    const base = inMemory(v10());
    const head = base.replace('X-Parcel-Key', 'X-Moved').replace(TOKEN_URL, `${TOKEN_URL}/Moved`);
    const lines = checkCard({ base, head, today: TODAY }).changes.map(({ line }) => head.split('\n')[line - 1]);
    expect(lines).toEqual([expect.stringContaining('Moved'), expect.stringContaining('Moved')]);
  });
});

test.each([
  ['an operation', v03, (c) => set(c, { url: `${ENDPOINT}/v1/message:stream` }), 'doubtful-endpoint'],
  [
    "the card's own address",
    v03,
    (c) => set(c, { url: `${ENDPOINT}/.well-known/agent-card.json` }),
    'doubtful-endpoint',
  ],
  ['a URL for gRPC', v10, grpc(`${ENDPOINT}/grpc`), 'doubtful-endpoint'],
  ['no transport in 0.3', v03, (c) => delete c.preferredTransport, 'transport-not-named'],
])('%s fails some clients, and warns', (_name, card, edit, rule) => {
  expect(validate(card, edit).problems).toMatchObject([{ severity: 'warning', rule }]);
});

describe('an address that nobody can use', () => {
  const url = (to) => (c) => set(c, { url: to });

  test.each([
    'http://0.0.0.0:8000',
    'http://[::]:8000',
    'http://127.0.0.1/a2a',
    'http://localhost:${PORT}',
    'https://example.com/a2a',
  ])('%s in place of a real one is an error that no bump mends', (to) => {
    const report = check(v01, { head: url(to), version: '4.0.0' });
    expect([report.changes[0].bump, errorsOf(report)]).toEqual(['major', ['unusable-address']]);
    expect(check(v01, { base: url(to), version: '3.1.5' }).passed).toBe(true);
  });

  test.each([
    [
      'as a token URL',
      v03,
      (c) => set(c.securitySchemes.login.flows.clientCredentials, { tokenUrl: 'http://localhost/t' }),
    ],
    [
      'before the real one',
      v10,
      (c) => c.supportedInterfaces.unshift({ ...c.supportedInterfaces[0], url: 'http://localhost' }),
    ],
    [
      'under another binding',
      v10,
      (c) => set(c.supportedInterfaces[1], { url: 'localhost:50051', protocolBinding: 'GRPC' }),
    ],
  ])('%s too', (_name, card, head) => {
    expect(errorsOf(check(card, { head, version: '4.0.0' }))).toEqual(['unusable-address']);
  });

  test('gRPC takes `host:port`', () => {
    const [asUrl, asHost] = [grpc('https://rpc.shop.internal:443'), grpc('rpc.shop.internal:443')];
    expect(check(v10, { base: asUrl, head: asHost }).requiredBump).toBe('patch');
    expect(errorsOf(check(v10, { base: asHost, head: asUrl, version: '4.0.0' }))).toEqual(['unusable-address']);
    expect(check(v10, { base: asUrl, head: grpc('rpc.shop.internal:8443') }).requiredBump).toBe('major');
  });

  test('another local port is worth a look', () => {
    const { changes } = check(v01, { base: url('http://localhost:10000'), head: url('http://localhost:10001') });
    expect(changes).toMatchObject([{ bump: 'patch', notable: true }]);
  });
});

test('the first schemes, with no requirement, are minor and warn', () => {
  const report = check(v03, {
    both: (c) => delete c.security,
    base: (c) => delete c.securitySchemes,
    version: '3.2.0',
  });
  expect(changesOf(report)).toEqual(['login', 'key'].map((name) => `minor authentication-widened scheme ${name}`));
  expect(problemsOf(report)).toEqual(['warning schemes-not-required securitySchemes']);
});
