// Servers that answer as Python's SDKs, fasta2a and older agents do.
import { expect, test } from 'vitest';
import { endpoint } from '../probe/agent.js';
import { AUTHORIZED, BEARER, errorsOf, outcomesOf, verifyAt } from './agents.js';
import {
  currentCard,
  handWritten,
  json,
  legacyCard,
  NO_TASK,
  openStream,
  plain,
  rpcError,
  rpcResult,
  streamedError,
} from './hand-written.js';

const ON = { capabilities: { streaming: true, pushNotifications: true }, supportsAuthenticatedExtendedCard: true };
const [YES, NO, UNSURE] = ['confirmed', 'contradicted', 'could-not-tell'];

const internal = (message) => rpcError(-32603, message);
const reasoned = (code, reason) => json(code, { error: { code, message: 'An error', details: [{ reason }] } });
const cutOff = (response) => openStream(response).write('', () => response.destroy());
const CRASH = plain(500, 'Internal Server Error');

test.each([
  [
    'Python 0.3, JSON-RPC, all off',
    'JSONRPC',
    {
      'tasks/get': NO_TASK,
      resubscribe: streamedError(-32001, 'Task not found'),
      push: rpcError(-32004, 'This operation is not supported'),
      Card: internal('Authenticated card not supported'),
    },
    [UNSURE, NO, NO],
  ],
  [
    "Python 1.x's layer, JSON-RPC, on",
    'JSONRPC',
    {
      resubscribe: streamedError(-32603, 'Task not found'),
      'tasks/': internal('Task not found'),
      Card: internal('Oops'),
    },
    [UNSURE, YES, UNSURE],
  ],
  [
    "Python 1.x's layer, JSON-RPC, off",
    'JSONRPC',
    {
      'tasks/get': internal('Task not found'),
      resubscribe: streamedError(-32603, 'Streaming is not supported by the agent'),
      push: internal('Push Notification is not supported'),
      Card: internal('Authenticated Extended Card is not configured'),
    },
    [NO, NO, NO],
  ],
  [
    'Python 0.3, HTTP+JSON, on',
    'HTTP+JSON',
    {
      subscribe: cutOff,
      tasks: json(404, { message: 'Task not found' }),
      card: json(200, legacyCard('HTTP+JSON', ON)('')),
    },
    [UNSURE, YES, YES],
  ],
  [
    'Python 0.3, HTTP+JSON, off',
    'HTTP+JSON',
    {
      subscribe: CRASH,
      push: json(501, { message: 'No' }),
      tasks: json(404, { message: 'Task not found' }),
      card: json(404, { detail: 'Not Found' }),
    },
    [UNSURE, NO, NO],
  ],
  [
    "Python 1.x's layer, HTTP+JSON, off",
    'HTTP+JSON',
    {
      subscribe: cutOff,
      push: reasoned(400, 'PUSH_NOTIFICATION_NOT_SUPPORTED'),
      tasks: reasoned(404, 'TASK_NOT_FOUND'),
      card: reasoned(400, 'UNSUPPORTED_OPERATION'),
    },
    [UNSURE, NO, NO],
  ],
  [
    'an agent with only the task lookup',
    'JSONRPC',
    { 'tasks/get': NO_TASK, '': rpcError(-32601, 'Method not found') },
    [UNSURE, UNSURE, NO],
  ],
  ['fasta2a', 'JSONRPC', { 'tasks/get': NO_TASK, '': CRASH }, [UNSURE, UNSURE, UNSURE]],
])('%s', async (_, binding, replies, capabilities) => {
  const report = await verifyAt(await handWritten(legacyCard(binding, ON), replies));
  expect(outcomesOf(report, 'interface-not-answering')).toEqual([YES]);
  expect(outcomesOf(report, 'capability-not-served')).toEqual(capabilities);
  expect(report.passed).toBe(!capabilities.includes(NO));
});

test.each([
  ['a plain 500, as fasta2a gives for 1.0', 'JSONRPC', CRASH, NO],
  ['a web page', 'JSONRPC', plain(200, '<html>Welcome</html>'), NO],
  ['any JSON', 'JSONRPC', json(200, { ok: true }), NO],
  ['any JSON', 'HTTP+JSON', json(200, { ok: true }), NO],
  ["a router's 404", 'HTTP+JSON', json(404, { message: 'Route GET:/a2a/tasks/1 not found' }), NO],
  ["a gateway's 502", 'HTTP+JSON', json(502, { message: 'No upstream' }), NO],
  ['an error of 0.3', 'HTTP+JSON', json(404, { code: -32001, message: 'Task not found' }), UNSURE],
  ['a rate limit', 'JSONRPC', plain(429), UNSURE],
  ['an internal error', 'JSONRPC', internal('The store is down'), UNSURE],
  ["a crash over the agent's own login", 'JSONRPC', internal('Database authentication failed'), UNSURE],
  ['a result that is no task', 'JSONRPC', json(200, { jsonrpc: '2.0', id: 1, result: 'Hello' }), UNSURE],
])('%s is no answer in %s', async (_, binding, reply, outcome) => {
  const report = await verifyAt(await handWritten(currentCard(binding), { '': reply }));
  expect(outcomesOf(report, 'interface-not-answering')).toEqual([outcome]);
  expect(outcomesOf(report, 'capability-not-served')).toEqual(outcome === NO ? [] : [UNSURE]);
});

test.each([-32600, -32001])("a refusal with the server's own error %i is enforcement", async (code) => {
  const agent = await handWritten(currentCard('JSONRPC', BEARER), {
    '': rpcError(code, 'Missing authentication token'),
  });
  expect(outcomesOf(await verifyAt(agent), 'authentication-not-enforced')).toEqual([YES]);
});

test("Python's place for a tenant is tried too", async () => {
  const card = (url) =>
    currentCard('', { supportedInterfaces: [{ ...endpoint(`${url}/rest`, 'HTTP+JSON'), tenant: 'acme' }] })(url);
  const report = await verifyAt(await handWritten(card, { '^/acme/rest/tasks/': reasoned(404, 'TASK_NOT_FOUND') }));
  expect(outcomesOf(report).filter((each) => !each.startsWith(YES))).toEqual(['untested request-failed']);
});

test('a long query value is sent, and not printed', async () => {
  const path = '/a2a?edition=winter-of-the-year';
  const card = (url) => currentCard('', { supportedInterfaces: [endpoint(url + path)] })(url);
  const agent = await handWritten(card, { '': (response, _body, { url }) => plain(404, `No ${url}`)(response) });
  expect(JSON.stringify(await verifyAt(agent))).not.toContain('winter');
  expect(agent.requests.at(-1).url).toBe(path);
});

test('a redirect that adds a slash is followed', async () => {
  const reply = (response, _body, { url }) =>
    url === '/a2a' ? response.writeHead(307, { location: '/a2a/' }).end() : NO_TASK(response);
  expect(
    outcomesOf(await verifyAt(await handWritten(currentCard(), { '': reply })), 'interface-not-answering'),
  ).toEqual([YES]);
});

test('a card with no version is asked in 0.2, then in 0.1', async () => {
  const done = (response, { params }) =>
    json(200, {
      jsonrpc: '2.0',
      id: 1,
      result: { id: params.id, status: { state: 'completed' }, artifacts: [{ parts: params.message.parts }] },
    })(response);
  const agent = await handWritten(
    legacyCard('JSONRPC', { protocolVersion: undefined, capabilities: { pushNotifications: true } }),
    {
      '^tasks/(get|pushNotification/get)$': NO_TASK,
      '^tasks/send$': done,
      '^message/send$': rpcError(-32600, 'Request payload validation error'),
      '': rpcError(-32601, 'Method not found'),
    },
  );
  const report = await verifyAt(agent, {
    requests: [
      { skill: 'refund', text: 'Hello' },
      { skill: 'export-ledger', skip: 'Slow' },
    ],
  });
  expect([errorsOf(report), outcomesOf(report, 'capability-not-served')]).toEqual([[], [YES]]);
  expect(agent.calls.at(-1).body.params.message.parts).toEqual([{ type: 'text', text: 'Hello' }]);
});

test('the extended card of 0.2 is a document beside the endpoint', async () => {
  const card = legacyCard('JSONRPC', { ...ON, protocolVersion: '0.2.5' });
  const extended = json(200, { ...card(''), skills: [{ id: 'audit' }] });
  const agent = await handWritten(card, { '^/agent/authenticatedExtendedCard$': extended, 'tasks/': NO_TASK });
  expect(errorsOf(await verifyAt(agent))).toEqual(['extended-card-public']);
});

test('rejected credentials give no verdict, unlike none at all or a lookup that is forbidden', async () => {
  const answering = (status) => handWritten(currentCard('JSONRPC', BEARER), { '': plain(status) });
  const [rejecting, forbidding] = [await answering(401), await answering(403)];
  await expect(verifyAt(rejecting, { headers: AUTHORIZED })).rejects.toThrow('it rejects the given credentials');
  for (const report of [await verifyAt(rejecting), await verifyAt(forbidding, { headers: AUTHORIZED })])
    expect([report.passed, outcomesOf(report, 'interface-not-answering')]).toEqual([true, [UNSURE]]);
});

test('an extended card that shows anyone its skills is public, though it greets a known caller', async () => {
  const card = legacyCard('JSONRPC', { supportsAuthenticatedExtendedCard: true });
  const extended = (response, _body, { headers }) =>
    rpcResult({ ...card(''), description: headers.authorization ? 'Yours' : 'Ours', skills: [{ id: 'audit' }] })(
      response,
    );
  const agent = await handWritten(card, { Card: extended, '': NO_TASK });
  expect(errorsOf(await verifyAt(agent, { headers: AUTHORIZED }))).toEqual(['extended-card-public']);
});

test('two interfaces that differ only in their query are both tried', async () => {
  const both = (url) => ['live', 'gone'].map((name) => endpoint(`${url}/a2a?agent=${name}`));
  const reply = (response, _body, { url }) => (url.endsWith('live') ? NO_TASK : plain(404))(response);
  const agent = await handWritten((url) => currentCard('', { supportedInterfaces: both(url) })(url), { '': reply });
  expect(outcomesOf(await verifyAt(agent), 'interface-not-answering')).toEqual([YES, NO]);
});
