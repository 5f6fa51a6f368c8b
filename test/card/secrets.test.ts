import { describe, expect, test } from 'vitest';
import { loadRevisions } from '../../src/core/card/load.js';
import { redact } from '../../src/core/card/secrets.js';
import { checkCard } from '../../src/index.js';
import { cards, check, errorsOf, json, validate } from '../support/cards.js';

const { v01, v03, list } = cards;
const set = Object.assign;
const NOISE = 'k3Jd9QzL7mBv2XcR8tYw5NpH1sGf6AeU4iOq';
const github = ['gh', 'p_', NOISE].join('');
const pem = ['-----BEGIN ', 'PRIVATE KEY-----\n', NOISE, NOISE, '\n-----END PRIVATE KEY-----'].join('');

const SECRETS = [
  ...['code', 'sig', 'key', 'secret', 'auth_token', 'subscription-key', 'X-Amz-Signature'].map((name) => [
    `\`?${name}=\``,
    v03,
    (c) => set(c, { url: `${c.url}?a=1&${name}=${NOISE}%3D` }),
    NOISE,
  ]),
  ...['client_secret', 'apiKey', 'x-functions-key', 'token', 'privateKey'].map((name) => [
    `\`${name}\` anywhere`,
    v03,
    (c) => set(c.capabilities.extensions[0], { params: { [name]: NOISE } }),
    NOISE,
  ]),
  ['a token as the user of a URL', v03, (c) => set(c, { iconUrl: `https://${NOISE}@a.dev/` }), NOISE],
  ['a header', v03, (c) => set(c, { headers: { Authorization: `Bearer ${NOISE}` } }), NOISE],
  ['a header in a list', v03, (c) => set(c, { headers: [{ name: 'X-API-Key', value: NOISE }] }), NOISE],
  ['a header in an example', v03, (c) => set(c.skills[0], { examples: [`curl -H "X-API-Key: ${NOISE}"`] }), NOISE],
  ['a UUID as a key', v03, (c) => set(c, { apiKey: '3f2b8c1e-7a4d-4e9b-b6c5-1d0e9f8a7b6c' }), '7a4d'],
  [
    "a property's default",
    list,
    (c) => set(c.capabilities[0].input_schema.properties, { api_key: { default: NOISE } }),
    NOISE,
  ],
  ['a password that is a number', list, (c) => set(c.auth, { password: 80417395 }), '80417395'],
  ['a password with spaces', list, (c) => set(c.auth, { password: 'blue horse battery' }), 'horse'],
  ['a password in capitals', list, (c) => set(c.auth, { password: 'BLUE_HORSE_BATTERY' }), 'HORSE'],
  ['a password outside authentication', v03, (c) => set(c, { database: { password: 'swordfish' } }), 'swordfish'],
  ['a token after an escape', v03, (c) => set(c, { note: `Bearer%20${github}` }), NOISE],
  ['a token after an underscore', v03, (c) => set(c, { note: `old_${github}` }), NOISE],
  ['a token on its own line of embedded JSON', v03, (c) => set(c, { note: JSON.stringify(`a\n${github}`) }), NOISE],
  ['a short password with `@` and `:`', v03, (c) => set(c, { iconUrl: 'https://bot:z@9:q@a.dev/' }), '9:q'],
  [
    'a password that starts like a variable',
    v03,
    (c) => set(c, { iconUrl: 'https://bot:$tr0ub4dor@a.dev/' }),
    'tr0ub4dor',
  ],
  ['a password with a brace', list, (c) => set(c.auth, { password: 'tr0ub{4dor' }), '4dor'],
  ['a literal under a long key', list, (c) => set(c.auth, { 'X-Auth-Token': 'tr0ub4dor3' }), 'tr0ub4dor'],
  ['a literal in a list', list, (c) => set(c.auth, { api_keys: [NOISE] }), NOISE],
  ['a literal as the credentials', v01, (c) => set(c.authentication, { credentials: 'tr0ub4dor3' }), 'tr0ub4dor'],
  ["a literal in a vendor's `security`", v01, (c) => set(c, { security: { token: 'tr0ub4dor' } }), 'tr0ub4dor'],
  ['a token in prose', v03, (c) => set(c.skills[0], { description: `Use ${github} to call` }), NOISE],
  ['a token as a key', v03, (c) => set(c, { [github]: 1 }), NOISE],
  ['a token as an id', v03, (c) => c.skills.push({ ...c.skills[0], id: github }), NOISE],
  ['a token in a schema', list, (c) => set(c.capabilities[0].input_schema.properties.note, { const: github }), NOISE],
  ['a private key', v03, (c) => set(c, { key: pem }), NOISE],
  ['a password in a URL', v03, (c) => set(c, { url: 'https://bot:tr0ub4dor@a.dev/' }), 'tr0ub4dor'],
  ['a short password in a URL', v03, (c) => set(c, { iconUrl: 'https://bot:z9q@a.dev/' }), 'z9q'],
  [
    'a literal client secret, repeated elsewhere',
    list,
    (c) => set(c.auth, { client_secret: 'tr0ub4dor' }) && set(c, { note: 'it is tr0ub4dor.' }),
    'tr0ub4dor',
  ],
  [
    'a literal within JSON credentials',
    v01,
    (c) => set(c.authentication, { credentials: '{"password":"tr0ub4dor"}' }),
    'tr0ub4dor',
  ],
];

test.each(SECRETS)('%s blocks and is not shown', (_name, card, edit, hidden) => {
  for (const report of [check(card, { head: edit }), check(card, { both: edit })]) {
    expect(errorsOf(report)).toContain('secret');
    expect(json(report)).not.toContain(hidden);
  }
});

test.each(SECRETS)('%s that only the base has neither blocks nor is shown', (_name, card, edit, hidden) => {
  const report = check(card, { base: edit });
  expect(errorsOf(report)).not.toContain('secret');
  expect(json(report)).not.toContain(hidden);
});

test.each(SECRETS)('%s is taken out of source text', (_name, card, edit, hidden) => {
  const value = card();
  edit(value);
  expect(redact(json(value), json(value))).not.toContain(hidden);
});

test.each([
  ['a variable', (c) => set(c.auth, { token: '${TOKEN}', client_secret: 'PARCEL_CLIENT_SECRET', password: '<yours>' })],
  ['a shell variable', (c) => set(c.auth, { token: '$token', password: '%PASSWORD%', secret: '$(cat a)' })],
  [
    'a scope of a scheme named token',
    (c) =>
      set(c, { security: [{ token: ['view'] }] }) &&
      set(c, { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } }),
  ],
  [
    'a word under a long key',
    (c) => set(c.auth, { how_to_get_token: 'POST', accepted_tokens: ['USDC'], credentials: 'oauth2-client' }),
  ],
  [
    'a long URL or JSON',
    (c) =>
      set(c.auth, {
        token: `https://a.dev/v2/${'mint-a-fresh-key/'.repeat(6)}`,
        credentials: JSON.stringify(v01().authentication.credentials),
      }),
  ],
  ['a currency', (c) => set(c.auth, { token: 'USDC', payment_token: 'pathUSD' })],
  ['a DID', (c) => set(c.auth, { key: `did:key:z6Mk${NOISE}`, token: `did:key:z6Mk${NOISE}` })],
  [
    'a contract',
    (c) => set(c.auth, { token: `0x${'3fa9'.repeat(10)}`, pay: `https://a.dev/?token=0x${'3fa9'.repeat(10)}` }),
  ],
  ['a mint', (c) => set(c, { price: { token: 'Gh7Kq2Wd9RtYb3NcXv5Lm8PzAe4UoJs6Fi1Ty2Bw3Dn9'.replace('o', 'p') } })],
  [
    'a public key',
    (c) => set(c, { publicKey: NOISE, identity: { key: NOISE }, idempotency_key: NOISE, next_page_token: NOISE }),
  ],
  ['a name under `key`', (c) => set(c, { key: 'parcels-eu-west-2027-v2', secret: 'parcel-api-credentials' })],
  [
    'a described password',
    (c) => set(c.auth, { password: 'Sent to you by mail', min_password: 1024, max_tokens: 4096 }),
  ],
  ['a shorthand schema', (c) => set(c.capabilities[1], { fields: { password: 'text', api_key: 'string' } })],
  ['a sample token', (c) => set(c, { note: `ghp_${'x'.repeat(36)}` })],
  ['a description', (c) => set(c.auth, { token: 'Issued on sign-up', api_key: 'required', key: 'X-Parcel-Key' })],
  ['a scope named token', (c) => set(c.auth, { scopes: { token: 'Mint' } })],
  ['a sample URL', (c) => set(c, { note: 'postgres://user:password@host/db, or http://host:8080/a@b' })],
  ['a schema property', (c) => set(c.capabilities[0].input_schema.properties, { password: { type: 'string' } })],
  ['a hyphenated name', (c) => set(c, { note: 'sk-learn-model-training-pipeline-v2' })],
  ['a signature', (c) => set(c, { signatures: [{ protected: 'e30', signature: github }] })],
])('%s is no secret', (_name, edit) => {
  expect(errorsOf(validate(list, edit))).toEqual([]);
});

test('a token that a repeated key hides blocks, though the repeat is old', () => {
  const text = json(v03()).replace('{', `{ "name": "${github}",`);
  const report = checkCard({ base: text, head: text });
  expect(errorsOf(report)).toEqual(['secret']);
  expect(json(report)).not.toContain(NOISE);
});

describe('a long query value under any name', () => {
  const at = (value) => (c) => {
    set(c, { url: `${c.url}?ticket=${value}`, iconUrl: `https://a.dev/i?a=1&b=${value}` });
    set(c.capabilities.extensions[0], { uri: `https://a.dev/e?b=${value}` });
  };

  test('does not block, is never shown, and still counts when it changes', () => {
    const report = check(v03, { base: at(NOISE), head: at(`${NOISE}2`), version: '4.0.0' });
    expect([report.passed, report.changes.map(({ bump }) => bump)]).toEqual([
      true,
      ['major', 'major', 'minor', 'patch'],
    ]);
    expect(json(report)).not.toContain(NOISE.slice(0, 8));
    expect(redact(`+ "url": "https://a.dev/?ticket=${NOISE}"`)).not.toContain(NOISE.slice(0, 8));
  });

  test('is hidden behind escapes too', () => {
    const head = json({ ...v03(), iconUrl: `https://a.dev/?a=1&b=${NOISE}` }).replaceAll('=', '\\u003d');
    expect(json(checkCard({ base: json(v03()), head }))).not.toContain(NOISE.slice(0, 8));
  });

  test('can be put back to call the address, unless it is a known secret', () => {
    const url = `https://a.dev/?ticket=${NOISE}2&code=${[...NOISE].reverse().join('')}`;
    const [{ card, reveal }] = loadRevisions([{ path: 'card', text: json({ ...v03(), url }) }]);
    expect(reveal(card.document.url)).toBe(`https://a.dev/?ticket=${NOISE}2&code=REDACTED`);
  });

  test.each(['2025-05-01-preview', '${A_LONG_VARIABLE_NAME}', 'short'])('%s is shown', (value) => {
    expect(json(check(v03, { head: at(value) }))).toContain(value);
  });
});
