import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadCard } from '../../src/core/card/load.js';
import { findDrift } from '../../src/features/probe/drift.js';
import { probe } from '../../src/features/probe/index.js';
import { billingCard, bothNames, endpoint, findingsOf, LEDGER, REFUND, skill, wellServed } from './agent.js';

const today = '2027-01-15';

async function drift(committed, served, files = {}) {
  const { url } = await bothNames(wellServed(served));
  const text = typeof committed === 'string' ? committed : JSON.stringify(committed);
  const report = await probe(url, { today, committed: { path: 'card.json', text, files } });
  return { ...report.cards[0], findings: findingsOf(report) };
}

const at = (...supportedInterfaces) => billingCard({ supportedInterfaces });
const [LIVE, STAGING, OTHER] = ['live', 'staging', 'other'].map((name) => `https://${name}.internal/a2a`);

test('the committed card, however it is saved, is no drift', async () => {
  const saved = `\ufeff${JSON.stringify(billingCard(), null, '\t').replaceAll('\n', '\r\n')}`;
  expect(await drift(saved, billingCard())).toMatchObject({ passed: true, status: 'unchanged', findings: [] });
});

test.each(['1.4.2', '2.0.0', '1.0.0'])('a lost skill fails at version %s, and no bump is advised', async (version) => {
  const retired = { ...LEDGER, deprecated: true, sunset: '2027-01-01' };
  for (const lost of [LEDGER, retired]) {
    const card = await drift(billingCard({ skills: [REFUND, lost] }), billingCard({ version, skills: [REFUND] }));
    expect(card).toMatchObject({ passed: false, changes: [{ rule: 'skill-removed', subject: 'export-ledger' }] });
    expect(card.findings).toEqual(['error drift-breaking', ...(version === '1.4.2' ? [] : ['warning drift-version'])]);
    expect(card.toPass).toEqual([{ text: expect.stringMatching(/^Deploy the committed card/), line: 1 }]);
    expect(card.version).toEqual({ base: '1.4.2', head: version });
  }
});

test('compatible drift passes with no bump', async () => {
  const served = billingCard({ skills: [REFUND, LEDGER, skill('dun', 'Reminds late payers of an open invoice')] });
  expect(await drift(billingCard(), served)).toMatchObject({ findings: [], changes: [{ rule: 'skill-added' }] });
});

const legacy = (url) => billingCard({ supportedInterfaces: undefined, protocolVersion: '0.3.0', url });

test.each([
  ['another host', at(endpoint(LIVE)), at(endpoint(STAGING))],
  ['loopback, when that is where we probe', at(endpoint(LIVE)), at(endpoint())],
  ['a filled template', at(endpoint('${URL}')), at(endpoint(STAGING))],
  ['one address for two', at(endpoint(LIVE), endpoint(OTHER)), at(endpoint(STAGING))],
  ['two transports', at(endpoint(LIVE), endpoint(LIVE, 'GRPC')), at(endpoint(STAGING), endpoint(OTHER, 'GRPC'))],
  ['a 0.3 card', legacy(LIVE), legacy(STAGING)],
])('an endpoint URL is only noted: %s', async (_, committed, served) => {
  const card = await drift(committed, served);
  expect(card).toMatchObject({ passed: true, requiredBump: 'patch' });
  expect(card.changes[0].message).toMatch(/served as .* committed as/);
});

test.each([
  ['a transport', at(endpoint(LIVE), endpoint(LIVE, 'GRPC')), at(endpoint(STAGING))],
  ['the only transport', at(endpoint(LIVE)), at(endpoint(STAGING, 'GRPC'))],
  ['a protocol version', at(endpoint(LIVE), endpoint(OTHER, 'JSONRPC', '0.3')), at(endpoint(STAGING))],
  ['0.3 for 1.0', legacy(LIVE), at(endpoint(STAGING))],
  ['a tenant', at({ ...endpoint(LIVE), tenant: 'shop' }), at(endpoint(STAGING))],
  ['the address, to an unfilled template', at(endpoint(LIVE)), at(endpoint('${URL}'))],
])('losing %s is a break, at any URL', async (_, committed, served) => {
  expect((await drift(committed, served)).findings).toContain('error drift-breaking');
});

const rulesOfDrift = (committed, served) =>
  findDrift(...[committed, served].map((card) => loadCard(JSON.stringify(card), 'card')), STAGING, today).changes.map(
    ({ rule }) => rule.id,
  );

test("a remote server's own localhost is a break", () => {
  expect(rulesOfDrift(at(endpoint(LIVE)), at(endpoint()))).toEqual(['interface-removed']);
});

test('endpoints break just when a binding and protocol version is lost', () => {
  const parts = [
    [LIVE, STAGING, OTHER],
    ['JSONRPC', 'GRPC'],
    ['0.3', '1.0'],
  ].map((choices) => fc.constantFrom(...choices));
  const endpoints = fc.array(
    fc.tuple(...parts).map((values) => endpoint(...values)),
    { minLength: 1, maxLength: 4 },
  );
  const offer = ({ protocolBinding, protocolVersion }) => protocolBinding + protocolVersion;
  fc.assert(
    fc.property(endpoints, endpoints, (committed, served) => {
      const lost = committed.some((old) => !served.map(offer).includes(offer(old)));
      expect(rulesOfDrift(at(...committed), at(...served)).includes('interface-removed')).toBe(lost);
    }),
    { seed: 6, numRuns: 500 },
  );
});

test('a live latency and well-known address are only noted', async () => {
  const listing = (host, latency) => ({
    name: 'billing',
    version: '1.0.0',
    well_known: `${host}/.well-known/agent.json`,
    capabilities: [{ id: 'refund', description: REFUND.description, latency_p99_ms: latency }],
  });
  const card = await drift(listing(LIVE, 100), listing(STAGING, 870));
  expect(card).toMatchObject({ passed: true, changes: [{ bump: 'patch' }, { bump: 'patch' }] });
});

test('a schema is compared with the committed file that holds it', async () => {
  const taking = (inputSchema) => billingCard({ skills: [{ ...REFUND, inputSchema }] });
  const committed = taking({ $ref: 'refund.json' });
  const files = { 'refund.json': '{"type": "integer", "maximum": 1000}' };
  expect(await drift(committed, committed, files)).toMatchObject({ status: 'unchanged' });
  const narrowed = await drift(committed, taking({ type: 'integer', maximum: 500 }), files);
  expect(narrowed).toMatchObject({ passed: false, changes: [{ bump: 'major', example: expect.any(Number) }] });
});

test('an error that is committed too does not block', async () => {
  const faulty = billingCard({ description: undefined });
  expect(await drift(faulty, faulty)).toMatchObject({ passed: true });
  expect(await drift(billingCard(), faulty)).toMatchObject({ passed: false });
});

test('a consumer that the served card breaks is named', async () => {
  const { url } = await bothNames(wellServed(billingCard({ skills: [REFUND] })));
  const committed = { path: 'card.json', text: JSON.stringify(billingCard()), files: {} };
  const consumers = [LEDGER, REFUND].map(({ id }) => ({ name: `${id}-bot`, agent: 'billing-agent', skills: [id] }));
  const { cards } = await probe(url, { today, committed, config: { consumers } });
  expect(cards[0].consumers).toMatchObject([{ name: 'export-ledger-bot', broken: true }]);
});

test('a committed card that cannot be read is an error', async () => {
  await expect(drift('{', billingCard())).rejects.toThrow('`card.json` is not valid JSON');
});
