import { expect, test } from 'vitest';
import { redact } from '../../src/core/card/secrets.js';
import { checkCard } from '../../src/index.js';
import { cards, check, errorsOf, json, validate } from '../support/cards.js';

const { v01, v03, list } = cards;
const set = Object.assign;
const NOISE = 'k3Jd9QzL7mBv2XcR8tYw5NpH1sGf6AeU4iOq';
const github = ['gh', 'p_', NOISE].join('');
const pem = ['-----BEGIN ', 'PRIVATE KEY-----\n', NOISE, NOISE, '\n-----END PRIVATE KEY-----'].join('');

const SECRETS = [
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
