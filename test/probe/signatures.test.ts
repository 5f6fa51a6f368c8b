import { AgentCard } from '@a2a-js/sdk';
import canonicalize from 'canonicalize';
import fc from 'fast-check';
import { FlattenedSign } from 'jose';
import { describe, expect, test } from 'vitest';
import { parseKeySet } from '../../src/features/probe/key-set.js';
import { verifySignatures } from '../../src/features/probe/signatures.js';
import { toPointer, valueAt } from '../../src/util/json.js';
import { billingCard, endpoint, REFUND, signingKey } from './agent.js';

const key = await signingKey();
const verify = (card, keys = [key.jwk]) => verifySignatures(JSON.parse(JSON.stringify(card)), keys);
const rulesOf = async (card, keys) => (await verify(card, keys)).faults.map((fault) => fault.rule.id);

async function signOver(payload, card, header = { alg: 'ES256', kid: 'key-1' }, secret = key.privateKey) {
  const jws = await new FlattenedSign(Buffer.from(payload)).setProtectedHeader(header).sign(secret);
  return { ...card, signatures: [{ protected: jws.protected, signature: jws.signature, header: null }] };
}

const leaves = (value, path = []) =>
  typeof value === 'object'
    ? Object.entries(value).flatMap(([name, member]) => leaves(member, [...path, name]))
    : [path];

const SECURED = billingCard({
  description: 'Rückerstattungen 💶',
  capabilities: { streaming: false, extensions: [{ uri: 'urn:fees', required: true, params: { rate: 1e-7 } }] },
  securitySchemes: { key: { apiKeySecurityScheme: { location: 'header', name: 'X-Key' } } },
  securityRequirements: [{ schemes: { key: { list: ['refunds'] } } }],
});

describe('a card signed by the SDK', () => {
  test.each(['ES256', 'RS256', 'PS256', 'EdDSA'])('verifies with %s', async (alg) => {
    const { sign, jwk } = await signingKey('main', alg);
    expect(await verify(await sign(SECURED), [key.jwk, jwk])).toEqual({
      faults: [],
      notes: ['The signature verifies with the key `main`'],
    });
  });

  test.each(leaves(SECURED).map((path) => [toPointer(path), path]))('fails once %s changes', async (_, path) => {
    const card = structuredClone(await key.sign(SECURED));
    const value = valueAt(card, path);
    valueAt(card, path.slice(0, -1))[path.at(-1)] = typeof value === 'boolean' ? !value : value + 1;
    expect(await rulesOf(card)).toEqual(['signature-invalid']);
  });

  test('verifies in full with its defaults written out, or in snake_case', async () => {
    const card = billingCard({ capabilities: { extensions: [] } });
    expect(await rulesOf(await key.sign(AgentCard.fromJSON(card)))).toEqual([]);
    const { defaultInputModes, ...rest } = await key.sign(billingCard());
    expect(await rulesOf({ ...rest, default_input_modes: defaultInputModes })).toEqual([]);
  });

  test.each([
    ['/skills/0/inputSchema', undefined, { skills: [{ ...REFUND, inputSchema: { type: 'object' } }] }],
    ['/securityRequirements', 'error', { securityRequirements: [{ schemes: { key: { list: [] } } }] }],
    ['/securitySchemes', 'error', { securitySchemes: { mtls: { mtlsSecurityScheme: {} } } }],
    [
      '/capabilities/extensions/0/params/tags',
      undefined,
      { capabilities: { extensions: [{ uri: 'u', params: { a: 1, tags: [] } }] } },
    ],
    ['/default_input_modes/0', 'error', { default_input_modes: ['image/png'] }],
    ['/constructor', undefined, { constructor: false }],
    ['/url', undefined, { url: endpoint().url }],
    ['/url` and `/preferredTransport', 'error', { url: endpoint().url, preferredTransport: 'GRPC' }],
    ['/supportsAuthenticatedExtendedCard', 'error', { supportsAuthenticatedExtendedCard: true }],
    ['/skills/0/security', 'error', { skills: [{ ...REFUND, security: [{ key: [] }] }] }],
  ])('does not cover %s, and we say so (%s)', async (pointer, severity, overrides) => {
    const { faults, notes } = await verify(await key.sign(billingCard(overrides)));
    expect(faults).toMatchObject([{ message: expect.stringContaining(`does not cover \`${pointer}\`,`) }]);
    expect([faults[0].severity, notes[0]]).toEqual([severity, expect.stringContaining('only part')]);
  });

  test('from its own types, and served as JSON, verifies but for its security schemes', async () => {
    const card = AgentCard.toJSON(await key.sign(AgentCard.fromJSON(SECURED)));
    expect((await verify(card)).faults).toMatchObject([
      { severity: 'error', message: expect.stringContaining('does not cover `/securitySchemes`,') },
    ]);
    expect(await rulesOf({ ...card, version: '9.0.0' })).toEqual(['signature-invalid']);
  });

  test('may repeat its authentication in the spelling of 0.3, but only faithfully', async () => {
    const flows = { clientCredentials: { tokenUrl: 'https://login.internal/token', scopes: { pay: 'Pays' } } };
    const securitySchemes = { ...SECURED.securitySchemes, sso: { oauth2SecurityScheme: { flows } } };
    const signed = await key.sign({ ...SECURED, securitySchemes });
    const severityWith = async (tokenUrl, security) => {
      const sso = {
        ...securitySchemes.sso,
        type: 'oauth2',
        flows: { clientCredentials: { ...flows.clientCredentials, tokenUrl } },
      };
      const repeated = { key: { ...securitySchemes.key, type: 'apiKey', in: 'header', name: 'X-Key' }, sso };
      const { faults } = await verify({ ...signed, securitySchemes: repeated, security });
      return faults.map(({ rule, severity = rule.level }) => `${severity} ${rule.id}`).join();
    };
    const [url, security] = [flows.clientCredentials.tokenUrl, [{ key: ['refunds'] }]];
    expect(await severityWith(url, security)).toBe('warning signature-incomplete');
    expect(await severityWith('https://elsewhere.invalid/token', security)).toBe('error signature-incomplete');
    expect(await severityWith(url, [{ sso: ['pay'] }])).toBe('error signature-incomplete');
  });

  test('fails when an unsigned field sends clients elsewhere', async () => {
    const card = { ...(await key.sign(billingCard())), url: 'https://elsewhere.invalid/a2a' };
    expect(await rulesOf(card)).toContain('endpoint-unsigned');
  });

  test('never passes in silence with a value added anywhere', async () => {
    const signed = await key.sign(SECURED);
    const holders = leaves(SECURED)
      .map((path) => path.slice(0, -1))
      .filter((path) => !Array.isArray(valueAt(SECURED, path)));
    const additions = fc.tuple(fc.constantFrom(...holders), fc.stringMatching(/^x[a-z_]*$/), fc.jsonValue());
    await fc.assert(
      fc.asyncProperty(additions, async ([path, name, value]) => {
        const card = structuredClone(signed);
        valueAt(card, path)[name] = value;
        expect(await rulesOf(card)).not.toEqual([]);
      }),
      { seed: 6 },
    );
  });
});

describe('other signers', () => {
  test('a signature over the whole card covers unknown fields', async () => {
    const card = billingCard({ region: 'eu', iconUrl: '' });
    const signed = await signOver(canonicalize(card), card);
    expect(await rulesOf(signed)).toEqual([]);
    expect(await rulesOf({ ...signed, region: 'us' })).toEqual(['signature-invalid']);
  });

  test('the specification keeps required and optional fields, and drops other defaults', async () => {
    const kept = billingCard({
      description: '',
      capabilities: { streaming: false },
      skills: [{ ...REFUND, tags: [] }],
      securityRequirements: [{ schemes: { key: {} } }],
    });
    const served = { ...kept, capabilities: { streaming: false, extensions: [] }, securitySchemes: {} };
    expect(await rulesOf(await signOver(canonicalize(kept), served))).toEqual([]);
  });

  test.each([
    ['5.0', '1e+16'],
    ['5', '10000000000000000'],
  ])('the Python SDK for 1.0 writes ASCII, keeps false, and may write five as %s', async (five, many) => {
    const params = { '💶': five * 1, '\uff21': 1e-7, many: 1e16, half: 0.5 };
    const card = { name: 'Zoë', capabilities: { streaming: false, extensions: [{ uri: 'u', params }] }, skills: [] };
    const signedParams = `{"half":0.5,"many":${many},"\\uff21":1e-07,"\\ud83d\\udcb6":${five}}`;
    const payload = `{"capabilities":{"extensions":[{"params":${signedParams},"uri":"u"}],"streaming":false},"name":"Zo\\u00eb"}`;
    const signed = await signOver(payload, card);
    expect(await rulesOf(signed)).toEqual([]);
    expect(await rulesOf({ ...signed, name: 'Zoe' })).toEqual(['signature-invalid']);
  });

  test('the Python SDK for 0.3 drops its defaults and writes ASCII', async () => {
    const payload = '{"name":"Zo\\u00eb","securitySchemes":{"jwt":{"scheme":"bearer"}},"url":"http://127.0.0.1"}';
    const card = {
      name: 'Zoë',
      url: 'http://127.0.0.1',
      protocolVersion: '0.3.0',
      preferredTransport: 'JSONRPC',
      capabilities: { streaming: false },
      securitySchemes: { jwt: { type: 'http', scheme: 'bearer' } },
    };
    const signed = await signOver(payload, card);
    expect(await rulesOf(signed)).toEqual([]);
    expect(await rulesOf({ ...signed, preferredTransport: 'GRPC' })).toEqual(['signature-invalid']);
    const retyped = { ...signed, securitySchemes: { jwt: { type: 'mutualTLS', scheme: 'bearer' } } };
    expect(await rulesOf(retyped)).toEqual(['signature-invalid']);
  });
});

describe('keys', () => {
  test('one good signature is enough', async () => {
    const card = await key.sign(await (await signingKey('retired')).sign(billingCard()));
    expect(await rulesOf({ ...card, signatures: [null, ...card.signatures] })).toEqual([]);
  });

  test.each([
    ['retired', 'the key set has no key `retired`'],
    ['key-1', 'the key `key-1` did not sign it'],
  ])('a stranger who names the key %s is not trusted', async (kid, reason) => {
    const { faults } = await verify(await (await signingKey(kid)).sign(billingCard()));
    expect(faults).toMatchObject([{ rule: { id: 'signature-invalid' }, message: expect.stringContaining(reason) }]);
  });

  test('a signature cannot bring its own key or algorithm', async () => {
    const card = billingCard();
    const { jwk, privateKey } = await signingKey();
    const forged = [
      await signOver(canonicalize(card), card, { alg: 'ES256', jwk }, privateKey),
      await signOver(canonicalize(card), card, { alg: 'HS256' }, Buffer.from(key.jwk.x, 'base64url')),
      { ...card, signatures: [{ protected: Buffer.from('{"alg":"none"}').toString('base64url'), signature: '' }] },
    ];
    for (const each of forged) expect(await rulesOf(each)).toEqual(['signature-invalid']);
  });

  test.each([[undefined], [[]], ['yes']])('signatures of %j are missing', async (signatures) => {
    expect(await rulesOf(billingCard({ signatures }))).toEqual(['signature-missing']);
  });

  test('too many signatures are refused', async () => {
    await expect(verify(billingCard({ signatures: Array(17).fill({}) }))).rejects.toThrow('the limit is 16');
  });

  test('a key set may be a lone key, saved with a BOM', () => {
    expect(parseKeySet(`\ufeff${JSON.stringify(key.jwk)}`, 'key.json')).toEqual([key.jwk]);
  });

  test.each([
    ['sesame', 'is not JSON'],
    ['{"keys": []}', 'has no keys'],
    ['{"keys": [{"kid": "sesame"}]}', 'is not a JWK Set'],
    ['{"keys": [{"kty": "EC", "d": "sesame"}]}', 'holds a private key'],
  ])('the key set %s is refused', (text, cause) => {
    expect(() => parseKeySet(text, 'keys.json')).toThrow(new RegExp(`^The key set \`keys.json\` ${cause}(?!.*sesame)`));
  });
});
