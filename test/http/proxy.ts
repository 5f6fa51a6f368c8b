import { request as forward } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { serve } from './loopback.js';

/** A proxy that takes every request and tunnel to one loopback server, whatever host is asked for. */
export async function loopbackProxy(target) {
  const { hostname, port } = new URL(target);
  const proxy = await serve((request, response) => {
    const { 'proxy-authorization': _login, ...headers } = request.headers;
    const { pathname, search } = new URL(request.url);
    const options = { hostname, port, path: pathname + search, method: request.method, headers };
    const onward = forward(options, (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers)));
    pipeline(request, onward, () => {});
  });
  proxy.server.on('connect', ({ method, url, headers }, socket) => {
    proxy.requests.push({ method, url, headers });
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(socket, connect(Number(port), hostname), socket, () => {});
  });
  return proxy;
}
