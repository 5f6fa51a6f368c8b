// Agents that misbehave, and the origins that may be contacted. Every server here is the test's own.

import { once } from 'node:events';
import { createServer } from 'node:http2';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { loadCard } from '../../src/core/card/load.js';
import { parseOrigin, targetsOf } from '../../src/features/verify/targets.js';
import { endless, serve } from '../http/loopback.js';
import { loopbackProxy } from '../http/proxy.js';
import { billingCard, endpoint } from '../probe/agent.js';
import { AUTHORIZED, BEARER, currentAgent, errorsOf, outcomesOf, TOKEN, verifyAt } from './agents.js';
import { currentCard, handWritten, NO_TASK, openStream, plain, rpcError, rpcResult } from './hand-written.js';

afterEach(() => vi.unstubAllEnvs());

const REQUESTS = [
  { skill: 'refund', text: 'Go', stream: true },
  { skill: 'export-ledger', skip: 'Slow' },
];
const SHORT = { timeoutSeconds: 1 };
const cardWith =
  (...supportedInterfaces) =>
  () =>
    billingCard({ supportedInterfaces });

async function http2Server(handler) {
  const server = createServer(handler);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { address: `127.0.0.1:${server.address().port}` };
}

function ticking(response) {
  const event = {
    jsonrpc: '2.0',
    id: 1,
    result: { statusUpdate: { taskId: 't', status: { state: 'TASK_STATE_WORKING' } } },
  };
  const timer = setInterval(() => response.write(`data: ${JSON.stringify(event)}\n\n`), 20);
  openStream(response).on('close', () => clearInterval(timer));
}

test.each([
  ['hangs', () => {}, SHORT, 'timed out after 1 second'],
  ['sends without end', (response) => endless(null, response), {}, 'larger than 8 MiB'],
  ['streams one event without end', (response) => endless(null, openStream(response)), {}, 'larger than 8 MiB'],
  ['nests without end', plain(200, '['.repeat(100_000)), {}, 'limit'],
  ['redirects in a loop', (response) => response.writeHead(307, { location: '/a2a' }).end(), {}, 'perhaps in a loop'],
])('an interface that %s is contradicted', async (_, reply, options, cause) => {
  const report = await verifyAt(await handWritten(currentCard(), { '': reply }), options);
  expect(errorsOf(report)).toEqual(['interface-not-answering']);
  expect(report.checks[0].message).toContain(cause);
});

test('a stream that never ends proves no capability, and fails its request', async () => {
  const agent = await handWritten(currentCard(), { GetTask: NO_TASK, '': ticking });
  const report = await verifyAt(agent, { ...SHORT, requests: REQUESTS });
  expect(outcomesOf(report, 'capability-not-served')).toEqual(['could-not-tell']);
  expect(report.cards[0].problems[0]).toMatchObject({
    rule: 'request-failed',
    message: expect.stringMatching(/`working`.*timed out/),
  });
});

test.each([
  ['hangs', () => {}, 'timed out'],
  ['is no gRPC server', (_request, response) => response.writeHead(404).end(), '404'],
  [
    'sends without end',
    (request, response) => {
      response.writeHead(200, { 'content-type': 'application/grpc' }).write(Buffer.from([0, 6, 0, 0, 0]));
      endless(request, response);
    },
    'larger than 8 MiB',
  ],
])('a gRPC interface that %s is contradicted', async (what, handler, cause) => {
  const { address } = await http2Server(handler);
  const agent = await handWritten(cardWith(endpoint(address, 'GRPC')), {});
  const { checks } = await verifyAt({ ...agent, grpc: { address } }, what === 'hangs' ? SHORT : {});
  expect(checks[0]).toMatchObject({ outcome: 'contradicted', message: expect.stringContaining(cause) });
});

test('a gRPC refusal shows enforcement, and no more', async () => {
  const refusal = { 'content-type': 'application/grpc', 'grpc-status': '16', 'grpc-message': 'Who%20is%20it' };
  const grpc = await http2Server((_request, response) => response.writeHead(200, refusal).end());
  const agent = await handWritten(
    () => billingCard({ ...BEARER, supportedInterfaces: [endpoint(grpc.address, 'GRPC')] }),
    {},
  );
  const report = await verifyAt({ ...agent, grpc });
  expect(outcomesOf(report).slice(0, 2)).toEqual([
    'could-not-tell interface-not-answering',
    'confirmed authentication-not-enforced',
  ]);
  expect(report.checks[0].message).toContain('`Who is it`');
});

test('an echo of the token is hidden, even where the quotation is cut', async () => {
  const echo =
    (pad) =>
    (response, _body, { headers }) =>
      rpcError(-32000, `${'x'.repeat(pad)}${headers.authorization}`)(response);
  const agent = await handWritten(currentCard(), { GetTask: NO_TASK, Subscribe: echo(145), Send: echo(0) });
  const printed = JSON.stringify(await verifyAt(agent, { headers: AUTHORIZED, requests: REQUESTS }));
  expect(printed).toContain('[hidden]');
  expect(printed).not.toContain(TOKEN.slice(0, 5));
});

describe('another origin', () => {
  const otherAgent = () => serve((_request, response) => NO_TASK(response));

  test('is not contacted, and with nothing else to try there is no verdict', async () => {
    const other = await otherAgent();
    const agent = await handWritten(cardWith(endpoint(`${other.url}/a2a`)), {});
    await expect(verifyAt(agent, { requests: REQUESTS })).rejects.toThrow(
      new RegExp(`^Nothing could be tried.*--allow-origin ${other.url}`, 's'),
    );
    expect(other.requests).toEqual([]);
  });

  test('is listed as untried beside the named one', async () => {
    const other = await otherAgent();
    const card = (url) => cardWith(endpoint(`${url}/a2a`), endpoint(`${other.url}/a2a`))();
    const report = await verifyAt(await handWritten(card, { '': NO_TASK }));
    expect([outcomesOf(report, 'interface-not-answering'), other.requests]).toEqual([['confirmed', 'untried'], []]);
  });

  test.each(['the card', 'a redirect'])('that %s names is contacted once allowed, without the headers', async (way) => {
    const other = await otherAgent();
    const redirect = (response) => response.writeHead(307, { location: `${other.url}/a2a` }).end();
    const agent = await handWritten(way === 'the card' ? cardWith(endpoint(`${other.url}/a2a`)) : currentCard(), {
      '': redirect,
    });
    await expect(verifyAt(agent, { headers: AUTHORIZED })).rejects.toThrow('Nothing could be tried');
    expect(other.requests).toEqual([]);
    const url = agent.url.replace('//', '//user:passphrase@');
    const report = await verifyAt({ url }, { headers: { 'x-key': TOKEN }, allowedOrigins: [other.url] });
    expect(outcomesOf(report, 'interface-not-answering')).toEqual(['confirmed']);
    expect(other.requests.flatMap(({ headers }) => headers.authorization ?? headers['x-key'] ?? [])).toEqual([]);
  });

  test.each([
    ['https://agent.acme.dev/a2a?v=1', 'JSONRPC', true, 'http://localhost:7000/a2a?v=1'],
    ['http://0.0.0.0:8000', 'JSONRPC', true, 'http://localhost:7000/'],
    ['${ORIGIN}/rest', 'HTTP+JSON', true, 'http://localhost:7000/rest'],
    ['https://agent.acme.dev//other.test/a2a', 'JSONRPC', true, 'http://localhost:7000//other.test/a2a'],
    ['[::]:50051', 'GRPC', true, 'http://127.0.0.1:50051/'],
    ['localhost:50052', 'GRPC', true, undefined],
    ['grpc.acme.dev:443', 'GRPC', false, 'https://grpc.acme.dev/'],
    ['http://localhost:7000@other.test/a2a', 'JSONRPC', false, undefined],
    ['https://localhost:7000/a2a', 'JSONRPC', false, undefined],
    ['ws://localhost:7000/a2a', 'WEBSOCKET', true, undefined],
  ])('%s (%s, started: %s) is called at %s', (url, binding, started, called) => {
    const card = loadCard(JSON.stringify(cardWith(endpoint(url, binding))()), 'card');
    const allowed = ['127.0.0.1:50051', 'grpc.acme.dev:443'].map(parseOrigin);
    expect(targetsOf(card, { home: new URL('http://localhost:7000'), allowed, started })[0].url?.href).toBe(called);
  });
});

test('a card with too many interfaces is refused before any is asked', async () => {
  const card = (url) => cardWith(...Array.from({ length: 33 }, (_, n) => endpoint(`${url}/${n}`)))();
  const agent = await handWritten(card, { '': rpcResult({}) });
  await expect(verifyAt(agent)).rejects.toThrow('more than 32 interfaces');
  expect(agent.calls).toEqual([]);
});

test.each(['JSONRPC', 'GRPC'])('%s goes through the proxy', async (binding) => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const agent = await currentAgent({ interfaces: [`${binding} 1.0`] });
  const proxy = await loopbackProxy(agent.grpc ? `http://${agent.grpc.address}` : agent.url);
  vi.stubEnv('HTTP_PROXY', proxy.url);
  vi.stubEnv('NO_PROXY', agent.grpc ? new URL(agent.url).host : '');
  expect(outcomesOf(await verifyAt(agent), 'capability-not-served')).toEqual(['confirmed']);
  expect(proxy.requests.filter(({ method }) => method === (agent.grpc ? 'CONNECT' : 'POST'))).toHaveLength(2);
});
