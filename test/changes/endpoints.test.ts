import { describe, expect, test } from 'vitest';
import { cards, check, ENDPOINT } from '../support/cards.js';
import { becomes, changeTable } from '../support/change-table.js';

const { v01, v03, v10, list } = cards;
const set = Object.assign;
const speaking = (protocolVersion) => (c) => {
  c.supportedInterfaces = [{ url: c.url, protocolBinding: 'JSONRPC', protocolVersion }];
  delete c.url;
};

describe('an address', () => {
  test.each([
    ['https://a.dev/x', 'https://b.dev/x', 'major'],
    ['https://a.dev/x', 'https://a.dev/x/', 'major'],
    ['https://a.dev/x', 'https://a.dev/X', 'major'],
    ['http://a.dev', 'https://a.dev', 'major'],
    ['https://a.dev', 'HTTPS://A.dev:443/', 'none'],
    ['http://localhost:8000', 'https://a.dev', 'patch'],
    ['http://localhost:8000', 'http://agent.team.svc.cluster.local', 'patch'],
    ['http://agent.team.svc.cluster.local', 'https://a.dev', 'major'],
    ['http://localhost:8000', 'http://localhost:9000', 'patch'],
    ['http://localhost:8000', 'http://0.0.0.0:8000/', 'patch'],
    ['http://[::]:8000', 'http://localhost:8000', 'patch'],
    ['http://localhost:8000', 'http://localhost:8000/a2a', 'major'],
    ['http://localhost:8000/a2a', 'http://${HOST}:${PORT}/a2a', 'patch'],
    ['http://localhost:${PORT}', 'https://a.dev/a2a', 'patch'],
    ['https://{tenant}.a.dev/a2a', 'https://eu.a.dev/a2a', 'patch'],
    ['https://{tenant}.a.dev/a2a', 'https://b.dev/v2', 'major'],
    ['https://{tenant}.a.dev/a2a', 'https://eu.a.dev/v2', 'major'],
    ['https://{tenant}.a.dev/a2a', 'https://b.dev/eu.a.dev/a2a', 'major'],
    ['https://{tenant}.a.dev/a2a', 'https://{tenant}.b.dev/a2a', 'major'],
    ['https://a.dev/{agent}/rpc', 'https://a.dev/parcels/rpc', 'patch'],
    ['https://${HOST}:${PORT}/a2a', 'https://a.dev/a2a', 'patch'],
    ['${BASE}/a2a', 'https://a.dev/agents/a2a', 'patch'],
    ['${BASE}/a2a', 'https://a.dev/v2', 'major'],
    ['${BASE}/a2a', 'https://${HOST}:${PORT}/a2a', 'patch'],
    ['${BASE}', '${BASE}/a2a', 'major'],
    ['http://{…}:{…}', 'http://{…}:{…}/', 'none'],
    ['http://{…}:{…}', 'http://{…}:{…}/a2a', 'major'],
    ['http://{…}:{…}/a2a', 'http://localhost:8000/a2a', 'none'],
    ['http://localhost:8000/a2a', 'http://{…}:{…}', 'major'],
    ['https://a.dev/a2a', 'https://{…}/a2a', 'none'],
    ['https://a.dev/a2a', 'https://{…}/v2', 'major'],
    ['https://a.example.com', 'https://b.test', 'major'],
    ['https://a.example.com', 'https://a.dev', 'patch'],
    ['https://a.dev', 'http://localhost', 'major'],
    ['', 'http://localhost:8000', 'patch'],
    ['a.dev/x', 'https://a.dev/x', 'patch'],
    ['a.dev/x', 'https://b.dev/x', 'major'],
    ['${URL}/a2a', '{{ host }}/a2a', 'patch'],
    ['${URL}/a2a', '${URL}/v2', 'major'],
    ['REPLACE_ME', 'https://a.dev', 'patch'],
    ['https://a.dev', '${URL}', 'major'],
  ])('from %s to %s is %s', (from, to, bump) => {
    const report = check(v01, { base: (c) => set(c, { url: from }), head: (c) => set(c, { url: to }) });
    expect([report.requiredBump, report.changes.length]).toEqual([bump, bump === 'none' ? 0 : 1]);
  });
});

changeTable([
  [
    'a transport dropped',
    v03,
    (c) => c.additionalInterfaces.pop(),
    [`major interface-removed ${ENDPOINT}/http HTTP+JSON 0.3`],
  ],
  ['the main url repeated', v03, (c) => c.additionalInterfaces.push({ url: ENDPOINT, transport: 'JSONRPC' }), []],
  [
    'a tenant added',
    v10,
    (c) => set(c.supportedInterfaces[0], { tenant: 'eu' }),
    [`major interface-removed ${ENDPOINT} JSONRPC 1.0`],
  ],
  ['preference', v10, (c) => c.supportedInterfaces.reverse(), ['patch interface-changed order']],
  ['0.3 and 0.3.0 are one version', v03, (c) => set(c, { protocolVersion: '0.3' }), []],
  [
    'a patch of the protocol',
    v03,
    (c) => set(c, { protocolVersion: '0.3.1' }),
    ['patch interface-changed protocol 0.3'],
  ],
  [
    'a version first declared',
    v01,
    (c) => set(c, { protocolVersion: '0.3.0' }),
    ['patch interface-changed protocol 0.3'],
  ],
  ['leaving 0.3 is one finding', v03, becomes(v10), ['major interface-removed protocol 0.3']],
  ['leaving an undeclared 0.x', v01, speaking('1.0'), ['major interface-removed protocol 0.x']],
  [
    'leaving `url` beside a misstated version',
    v01,
    { base: (c) => set(c, { protocolVersion: '1.0' }), head: speaking('1.0') },
    ['major interface-removed protocol 0.x'],
  ],
  [
    'listing a 0.x where its clients do not look',
    v01,
    speaking('0.3'),
    [`major interface-removed ${ENDPOINT} JSONRPC`, 'patch interface-changed protocol 0.3'],
  ],
  [
    'adding 1.0 beside 0.3',
    v03,
    (c) => set(c, { supportedInterfaces: v10().supportedInterfaces.slice(0, 1) }),
    [`minor interface-added ${ENDPOINT} JSONRPC 1.0`],
  ],
  ['a protocol leaves the list', list, (c) => c.protocols.pop(), ['major protocol-removed mcp']],
  [
    '`well_known` moves',
    list,
    (c) => set(c, { well_known: 'https://a.dev/card' }),
    ['major interface-removed well_known'],
  ],
  [
    '`protocols` as an object is a detail',
    v03,
    { base: (c) => set(c, { protocols: { a2a: '1' } }) },
    ['patch detail-changed protocols'],
  ],
]);
