// One HTTP request. Not `fetch`: it is slower to load, and it adds `Cache-Control: no-cache` to a conditional request,
// which stops many servers from answering 304.
import type { IncomingHttpHeaders } from 'node:http';
import type { Readable } from 'node:stream';
import { GuardError } from '../../util/errors.js';
import { MAX_FILE_BYTES } from '../../util/size-limit.js';
import { proxyFor } from './proxy.js';

export const USER_AGENT = 'agent-card-guard';
export const MAX_REDIRECTS = 5;
export const REDIRECTS = new Set([301, 302, 303, 307, 308]);

export interface Outgoing {
  method: 'GET' | 'POST';
  headers: Record<string, string>;
  body?: string | Buffer;
  signal: AbortSignal;
  /** Whatever proxy the environment names. */
  direct?: boolean;
}

export interface Incoming {
  status: number;
  headers: IncomingHttpHeaders;
  /** The caller reads it to its end, or destroys it. */
  body: Readable;
}

/** A login in the URL is not sent. */
export async function send(url: URL, outgoing: Outgoing): Promise<Incoming> {
  const { method, headers, body, signal, direct } = outgoing;
  signal.throwIfAborted();
  const proxy = direct ? undefined : proxyFor(url);
  if (proxy) return (await import('./through-proxy.js')).sendThrough(proxy, url, outgoing);
  const { request } = url.protocol === 'https:' ? await import('node:https') : await import('node:http');
  return new Promise((resolve, reject) => {
    request(url.origin, { method, path: url.pathname + url.search, headers, signal }, (response) =>
      resolve({ status: response.statusCode ?? 0, headers: response.headers, body: response }),
    )
      .on('error', reject)
      .on('close', () => reject(new Error('the connection closed')))
      .end(body);
  });
}

export const tooLarge = (what: string): GuardError =>
  new GuardError(`it is larger than ${MAX_FILE_BYTES / 2 ** 20} MiB, the limit for ${what}`);

/** A body's chunks, up to the size limit. `what` is "a card" or "a reply". */
export async function* withinLimit(body: AsyncIterable<Buffer>, what: string): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) throw tooLarge(what);
    yield chunk;
  }
}

/** The whole body, with the size limit before and after decompression. */
export async function readText({ headers, body }: Incoming, what: string): Promise<string> {
  const chunks: Buffer[] = [];
  for await (const chunk of withinLimit(body, what)) chunks.push(chunk);
  const encoding = headers['content-encoding']?.toLowerCase() ?? '';
  return new TextDecoder().decode(await decompress(Buffer.concat(chunks), encoding, what));
}

async function decompress(bytes: Buffer, encoding: string, what: string): Promise<Buffer> {
  if (!['br', 'gzip', 'x-gzip', 'deflate'].includes(encoding)) return bytes;
  const { brotliDecompressSync, unzipSync } = await import('node:zlib');
  try {
    return (encoding === 'br' ? brotliDecompressSync : unzipSync)(bytes, { maxOutputLength: MAX_FILE_BYTES });
  } catch (error) {
    throw error instanceof RangeError ? tooLarge(what) : new GuardError(`its body is not valid ${encoding}`);
  }
}
