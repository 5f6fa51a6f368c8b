// Small servers that answer as a test tells them to.
import { text } from 'node:stream/consumers';
import { serve } from '../http/loopback.js';
import { billingCard, CURRENT, endpoint } from '../probe/agent.js';

export const json = (status, body) => (response) =>
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));

const envelope = (code, message) => ({ jsonrpc: '2.0', id: 1, error: { code, message } });

export const rpcError = (code, message) => json(200, envelope(code, message));

export const rpcResult = (result) => json(200, { jsonrpc: '2.0', id: 1, result });

export const openStream = (response) => response.writeHead(200, { 'content-type': 'text/event-stream' });

export const streamedError = (code, message) => (response) =>
  openStream(response).end(`: ping\r\n\r\ndata: ${JSON.stringify(envelope(code, message))}\r\n\r\n`);

export const plain =
  (status, body = '') =>
  (response) =>
    response.writeHead(status).end(body);

export const NO_TASK = rpcError(-32001, 'Task not found');

export const currentCard =
  (binding = 'JSONRPC', more = {}) =>
  (url) =>
    billingCard({ supportedInterfaces: [endpoint(`${url}/a2a`, binding)], ...more });

export const legacyCard =
  (preferredTransport = 'JSONRPC', more = {}) =>
  (url) =>
    billingCard({
      supportedInterfaces: undefined,
      url: `${url}/a2a`,
      protocolVersion: '0.3.0',
      preferredTransport,
      ...more,
    });

/** `replies` are by a pattern of the JSON-RPC method, or else of the path. The first that fits answers. */
export async function handWritten(cardAt, replies) {
  const calls = [];
  const agent = await serve(async (request, response) => {
    if (request.url.endsWith(CURRENT)) return json(200, cardAt(agent.url))(response);
    if (request.url.includes('/.well-known/')) return plain(404)(response);
    const body = JSON.parse((await text(request)) || '{}');
    const name = body.method ?? request.url;
    calls.push({ name, body });
    const [, reply = plain(404, 'Not Found')] = Object.entries(replies).find(([pattern]) => name.match(pattern)) ?? [];
    reply(response, body, request);
  });
  return { ...agent, calls };
}
