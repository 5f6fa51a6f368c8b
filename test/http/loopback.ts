import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

/** Serves a request handler on loopback until the test ends, and records what it is asked. */
export async function serve(handler) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push({ method: request.method, url: request.url, headers: request.headers });
    handler(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = async () => {
    server.closeAllConnections();
    await new Promise((resolve) => server.close(resolve));
  };
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close, server };
}

export const answer =
  (status, body = '', headers = {}) =>
  (_request, response) =>
    response.writeHead(status, headers).end(body);

export const redirect = (location) => answer(302, '', { location });

export const silent = () => {};

export function dripping(_request, response) {
  const timer = setInterval(() => response.write(' '), 10);
  response.on('close', () => clearInterval(timer));
}

export function endless(_request, response) {
  const chunk = Buffer.alloc(2 ** 20, ' ');
  response.on('drain', () => response.write(chunk)).write(chunk);
}
