// One gRPC call over node:http2. The messages are the caller's to encode.
import { connect, type IncomingHttpHeaders } from 'node:http2';
import { isIP } from 'node:net';
import { unescape as percentDecode } from 'node:querystring';
import type { Duplex } from 'node:stream';
import { connect as secure } from 'node:tls';
import { GuardError } from '../../util/errors.js';
import { bareHost } from './address.js';
import { proxyFor } from './proxy.js';
import { type Outgoing, withinLimit } from './send.js';

export type GrpcEvent =
  | { message: Buffer }
  | { code: number; text: string; details: Buffer }
  /** The server speaks HTTP/2, but not gRPC. */
  | { httpStatus: number };

/** A flag for compression, then the message's length. */
const PREFIX_BYTES = 5;

function framed(message: Uint8Array): Buffer {
  const frame = Buffer.concat([Buffer.alloc(PREFIX_BYTES), message]);
  frame.writeUInt32BE(message.length, 1);
  return frame;
}

async function* messagesIn(stream: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let [chunks, size, wanted]: [Buffer[], number, number] = [[], 0, PREFIX_BYTES];
  for await (const chunk of withinLimit(stream, 'a reply')) {
    chunks.push(chunk);
    size += chunk.length;
    if (size < wanted) continue;
    let rest = Buffer.concat(chunks);
    const frameBytes = (): number => PREFIX_BYTES + (rest.length < PREFIX_BYTES ? 0 : rest.readUInt32BE(1));
    for (wanted = frameBytes(); rest.length >= wanted; wanted = frameBytes()) {
      if (rest[0] !== 0) throw new GuardError('its message is compressed, which was not asked for');
      yield rest.subarray(PREFIX_BYTES, wanted);
      rest = rest.subarray(wanted);
    }
    [chunks, size] = [[rest], rest.length];
  }
}

async function proxiedSocket(url: URL, signal: AbortSignal): Promise<Duplex | undefined> {
  const proxy = proxyFor(url);
  const socket = proxy && (await (await import('./through-proxy.js')).tunnelThrough(proxy, url, signal));
  if (!socket || url.protocol !== 'https:') return socket;
  const host = bareHost(url);
  return secure({ socket, host, servername: isIP(host) ? undefined : host, ALPNProtocols: ['h2'] });
}

/** The reply's messages, then its status. The URL's path names the service and the method. */
export async function* callGrpc(
  url: URL,
  request: Uint8Array,
  { headers, signal, direct }: Pick<Outgoing, 'headers' | 'signal' | 'direct'>,
): AsyncGenerator<GrpcEvent> {
  signal.throwIfAborted();
  const socket = direct ? undefined : await proxiedSocket(url, signal);
  // The stream reports the session's failure too.
  const session = connect(url.origin, socket && { createConnection: () => socket }).on('error', () => {});
  try {
    const own = { ':method': 'POST', ':path': url.pathname, 'content-type': 'application/grpc', te: 'trailers' };
    const stream = session.request({ ...headers, ...own }, { signal }).end(framed(request));
    let trailers: IncomingHttpHeaders | undefined;
    stream.on('trailers', (received) => {
      trailers = received;
    });
    const head = await new Promise<IncomingHttpHeaders>((resolve, reject) => {
      stream.on('response', resolve).on('error', reject);
      stream.on('close', () => reject(new GuardError('the connection closed')));
    });
    if (head['grpc-status'] === undefined) {
      if (!head['content-type']?.startsWith('application/grpc')) return yield { httpStatus: Number(head[':status']) };
      for await (const message of messagesIn(stream)) yield { message };
    }
    const {
      'grpc-status': code,
      'grpc-message': text = '',
      'grpc-status-details-bin': details = '',
    } = trailers ?? head;
    if (code === undefined) throw new GuardError('its reply ends with no gRPC status');
    yield { code: Number(code), text: percentDecode(String(text)), details: Buffer.from(String(details), 'base64') };
  } finally {
    session.destroy();
    socket?.destroy();
  }
}
