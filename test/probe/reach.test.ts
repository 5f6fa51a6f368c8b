import { expect, test } from 'vitest';
import { reachFindings } from '../../src/features/probe/reach.js';
import { runCli } from '../support/cli.js';
import { billingCard, bothNames, endpoint, findingsOf, wellServed } from './agent.js';

const PUBLIC = 'https://agent.acme.dev';
const cardAt = (url) => billingCard({ supportedInterfaces: [endpoint(url)] });
const judge = (server, url, started?) => reachFindings(cardAt(url), new URL(server), started);

test.each([
  [PUBLIC, 'http://0.0.0.0:8000/a2a', 'listens on'],
  ['http://localhost:8000', 'http://[::]:8000', 'listens on'],
  ['http://billing.svc', '0.0.0.0:50051', 'wildcard'],
  [PUBLIC, 'http://localhost:8000', "each client's own machine"],
  ['http://10.1.2.3', 'http://127.0.0.1:8000', "each client's own machine"],
  [PUBLIC, 'http://10.1.2.3:8000', 'X-Forwarded-Host'],
  [PUBLIC, 'http://billing.default.svc.cluster.local', 'X-Forwarded-Host'],
  [PUBLIC, 'http://billing:8000', 'X-Forwarded-Host'],
  [PUBLIC, 'http://agent.acme.dev/a2a', 'X-Forwarded-Proto'],
])('a card from %s cannot send clients to %s', (server, url, cause) => {
  expect(judge(server, url).faults).toMatchObject([
    {
      rule: { id: 'endpoint-unreachable', level: 'error' },
      severity: undefined,
      message: expect.stringContaining(cause),
    },
  ]);
});

test.each([
  [PUBLIC, `${PUBLIC}/a2a`],
  [PUBLIC, 'agent.acme.dev:443'],
  ['http://agent.acme.dev', 'http://agent.acme.dev/a2a'],
  ['http://127.0.0.1:8000', 'http://localhost:9000'],
  ['http://127.0.0.1:8000', 'http://billing:8000'],
  ['https://billing.internal', 'http://10.1.2.3'],
])('a card from %s may send clients to %s', (server, url) => {
  expect(judge(server, url)).toEqual({ faults: [], notes: [] });
});

test('another public origin is a note, without its query', () => {
  expect(judge(PUBLIC, 'https://api.acme.dev/a2a?code=sesame')).toEqual({
    faults: [],
    notes: ['The card sends clients to another origin: `https://api.acme.dev`'],
  });
});

test('a started agent may lack its public address, and gets a warning', () => {
  expect(judge('http://localhost:8000', 'http://0.0.0.0:8000', true).faults).toMatchObject([{ severity: 'warning' }]);
});

test('the command fails at the line of the address, and still sends only GETs', async () => {
  const agent = await bothNames(wellServed(cardAt('http://0.0.0.0:8000/a2a')));
  const { status, json } = await runCli(['probe', agent.url, '--format', 'json']);
  expect([status, findingsOf(json)]).toEqual([1, ['error endpoint-unreachable']]);
  expect(json.cards[0].problems).toMatchObject([{ pointer: '/supportedInterfaces/0/url', line: 7 }]);
  expect(new Set(agent.requests.map(({ method }) => method))).toEqual(new Set(['GET']));
});
