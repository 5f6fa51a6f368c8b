// The checks that start no work, against the official SDKs: honest, and with each fault.
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { AUTHORIZED, BEARER, currentAgent, errorsOf, legacyAgent, outcomesOf, PATHS, verifyAt } from './agents.js';

// The SDKs log each error that they answer with.
beforeAll(() => void vi.spyOn(console, 'error').mockImplementation(() => {}));

const ALL_ON = { capabilities: { streaming: true, pushNotifications: true, extendedAgentCard: true } };
const LEGACY_ON = {
  capabilities: { streaming: true, pushNotifications: true },
  supportsAuthenticatedExtendedCard: true,
};
const LEGACY_BEARER = { securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } }, security: [{ bearer: [] }] };

const onCurrent = (offer) => ({
  name: `SDK 1.x, ${offer}`,
  start: (options) => currentAgent({ interfaces: [offer], ...options }),
  on: offer.includes('0.3') ? { ...ALL_ON, supportsAuthenticatedExtendedCard: true } : ALL_ON,
  bearer: BEARER,
});
const onLegacy = (binding) => ({
  name: `SDK 0.3, ${binding}`,
  start: (options) => legacyAgent({ interfaces: [binding], ...options }),
  on: LEGACY_ON,
  bearer: LEGACY_BEARER,
});
const BINDINGS = ['JSONRPC', 'HTTP+JSON', 'GRPC'];
const SERVERS = [
  ...BINDINGS.flatMap((binding) => [onCurrent(`${binding} 1.0`), onCurrent(`${binding} 0.3`), onLegacy(binding)]),
  onCurrent('HTTP+JSON 1.0 acme'),
  onCurrent('JSONRPC 1.0 acme'),
];

/** Verifies the agent, and proves that this started no work. */
async function checked(starting, options?) {
  const agent = await starting;
  const report = await verifyAt(agent, options);
  expect(agent.runs).toEqual([]);
  return report;
}

describe.each(SERVERS)('$name', ({ name, start, on, bearer }) => {
  // This server fails on every subscription to an unknown task.
  const streaming = name === 'SDK 0.3, HTTP+JSON' ? 'could-not-tell' : 'confirmed';

  test('an honest agent passes', async () => {
    const report = await checked(start({ card: on, extended: 'private' }));
    expect(outcomesOf(report, 'capability-not-served')).toEqual([streaming, 'confirmed', 'confirmed']);
    expect(outcomesOf(report, 'interface-not-answering')).toEqual(['confirmed']);
    expect(outcomesOf(report, 'authentication-undeclared')).toEqual(['confirmed']);
    expect(outcomesOf(report, 'request-failed')).toEqual(['untested']);
    expect(errorsOf(report)).toEqual([]);
  });

  test('capabilities that only the served card has are contradicted', async () => {
    const report = await checked(start({ card: { capabilities: {} }, served: () => on }));
    expect(outcomesOf(report, 'capability-not-served')).toEqual(Array(3).fill('contradicted'));
    expect(errorsOf(report)).toEqual(Array(3).fill('capability-not-served'));
  });

  test('an extended card that is not configured is contradicted', async () => {
    expect(errorsOf(await checked(start({ card: on })))).toEqual(['capability-not-served']);
  });

  test('an extended card for anyone is contradicted', async () => {
    const report = await checked(start({ card: on, extended: 'public' }));
    expect(errorsOf(report)).toEqual(['extended-card-public']);
    expect(report.cards[0].problems[0].message).toContain('`audit`');
  });

  test('authentication that nothing enforces is contradicted', async () => {
    const report = await checked(start({ card: bearer }), { headers: AUTHORIZED });
    expect(errorsOf(report)).toEqual(['authentication-not-enforced']);
  });

  if (name.includes('GRPC')) return;

  test('an honest agent behind a login passes, and is confirmed only with credentials', async () => {
    const starting = start({ card: { ...on, ...bearer }, extended: 'private', guarded: true });
    const [known, unknown] = [await checked(starting, { headers: AUTHORIZED }), await checked(starting)];
    expect(outcomesOf(known).filter((each) => !/^confirmed|capability/.test(each))).toEqual([
      'untested request-failed',
    ]);
    expect(outcomesOf(unknown).filter((each) => each.startsWith('confirmed'))).toEqual([
      'confirmed authentication-not-enforced',
      'confirmed extended-card-public',
    ]);
    expect([errorsOf(known), errorsOf(unknown)]).toEqual([[], []]);
  });

  test('an extended card that needs a user is kept from others', async () => {
    const report = await checked(start({ card: on, extended: 'private' }), { headers: AUTHORIZED });
    expect(outcomesOf(report, 'extended-card-public')).toEqual(['confirmed']);
  });

  test('a login that throws is not shown as confirmed, and does not fail', async () => {
    const userBuilder = async () => Promise.reject(new Error('Unauthorized'));
    const report = await checked(start({ card: bearer, userBuilder }));
    expect(new Set(report.checks.map(({ outcome }) => outcome))).toEqual(new Set(['could-not-tell', 'untested']));
    expect(errorsOf(report)).toEqual([]);
  });

  test('a login that the card does not declare is contradicted', async () => {
    expect(errorsOf(await checked(start({ guarded: true })))).toEqual(['authentication-undeclared']);
  });

  test.each(['/elsewhere', 'the other binding'])('an interface at %s is contradicted', async (where) => {
    const other = { '/rpc': PATHS['HTTP+JSON'], '/rest': PATHS.JSONRPC };
    const move = (path) => (where === '/elsewhere' ? where : other[path]);
    const served = (card) => JSON.parse(JSON.stringify(card).replace(/\/(rpc|rest)\b/g, move));
    expect(errorsOf(await checked(start({ served })))).toEqual(['interface-not-answering']);
  });
});

describe.each(BINDINGS)('%s in a version that is not served', (binding) => {
  test('0.3 with the layer off', async () => {
    const report = await checked(currentAgent({ interfaces: [`${binding} 1.0`, `${binding} 0.3`], layer: false }));
    expect(outcomesOf(report, 'interface-not-answering')).toEqual(['confirmed', 'contradicted']);
  });

  test('1.0 on the older SDK', async () => {
    const served = ({ url }) => ({ supportedInterfaces: [{ url, protocolBinding: binding, protocolVersion: '1.0' }] });
    const report = await checked(legacyAgent({ interfaces: [binding], served }));
    expect(outcomesOf(report, 'interface-not-answering')).toEqual(['contradicted', 'confirmed']);
  });
});

test('a version is sent as major and minor, and credentials that are optional need not be asked for', async () => {
  const served = ({ supportedInterfaces: [first] }) => ({
    supportedInterfaces: [{ ...first, protocolVersion: '1.0.0' }],
  });
  const card = { ...BEARER, securityRequirements: [...BEARER.securityRequirements, { schemes: {} }] };
  expect(outcomesOf(await checked(currentAgent({ card, served })))).toEqual([
    'confirmed interface-not-answering',
    'confirmed authentication-undeclared',
    'confirmed capability-not-served',
    'untested request-failed',
  ]);
});
