// Not `fetch`: it is slower to load, and it adds `Cache-Control: no-cache` to a conditional request, which stops many
// servers from answering 304.

import { type IncomingHttpHeaders, type IncomingMessage, STATUS_CODES } from 'node:http';
import { GuardError, messageOf } from '../../util/errors.js';
import { plural, quote } from '../../util/quote.js';
import { MAX_FILE_BYTES } from '../../util/size-limit.js';
import { readUrl } from '../../util/url.js';
import { credentialsOf, shownUrl } from './address.js';
import { concealer } from './conceal.js';

export const DEFAULT_TIMEOUT_SECONDS = 10;
const MAX_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const TOO_LARGE = `it is larger than ${MAX_FILE_BYTES / 2 ** 20} MiB, the limit for a card`;

const DEFAULT_HEADERS = {
  accept: 'application/json, */*;q=0.1',
  'accept-encoding': 'gzip, br',
  'user-agent': 'agent-card-guard',
  // What current clients send. Without it, the official SDK serves a 0.3 translation of the card, or a 400.
  'a2a-version': '1.0',
};

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  /** Read only with a 2xx status. */
  text?: string;
}

export interface GetOptions {
  headers?: Record<string, string>;
  timeoutSeconds?: number;
}

/** Fetches a URL on the client's origin. Throws GuardError when there is no whole answer within the limits. */
export type Get = (url: URL, headers?: Record<string, string>) => Promise<Reply>;

/** "404 Not Found". The server's own wording is not to be trusted. */
export const statusText = (status: number): string => `${status} ${STATUS_CODES[status] ?? ''}`.trim();

/** A client for one origin, whose requests share one deadline. */
export function clientFor(home: URL, { headers, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS }: GetOptions = {}): Get {
  const signal = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
  const auth = credentialsOf(home);

  async function send(url: URL, extra?: Record<string, string>): Promise<IncomingMessage> {
    const { get } = home.protocol === 'https:' ? await import('node:https') : await import('node:http');
    const options = { path: url.pathname + url.search, headers: { ...DEFAULT_HEADERS, ...extra, ...headers } };
    return new Promise((resolve, reject) => {
      get(home.origin, { ...options, auth, signal }, resolve)
        .on('error', reject)
        .on('close', () => reject(new Error('the connection closed')));
    });
  }

  async function follow(start: URL, extra?: Record<string, string>): Promise<Reply> {
    let url = start;
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const response = await send(url, extra);
      const reply = { status: response.statusCode ?? 0, headers: response.headers };
      if (reply.status >= 200 && reply.status < 300) return { ...reply, text: await readBody(response) };
      response.destroy();
      if (!REDIRECTS.has(reply.status) || reply.headers.location === undefined) return reply;
      url = redirectTarget(reply.headers.location, url);
    }
    throw new GuardError(`it redirects more than ${MAX_REDIRECTS} times, perhaps in a loop`);
  }

  return (url, extra) =>
    follow(url, extra).catch((error: unknown) => {
      const cause = signal.aborted ? `it timed out after ${plural(timeoutSeconds, 'second')}` : causeOf(error);
      throw new GuardError(concealer(home, headers)(`Could not fetch ${quote(shownUrl(url))}: ${cause}`));
    });
}

function redirectTarget(location: string, from: URL): URL {
  const target = readUrl(location, from);
  if (!target) throw new GuardError('it redirects to something that is no URL');
  if (target.origin === from.origin) return target;
  throw new GuardError(
    `it redirects to another origin, ${quote(shownUrl(target))}, which is not contacted. If you trust it, give that URL`,
  );
}

async function readBody(response: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) throw new GuardError(TOO_LARGE);
    chunks.push(chunk);
  }
  const encoding = response.headers['content-encoding']?.toLowerCase() ?? '';
  return new TextDecoder().decode(await decompress(Buffer.concat(chunks), encoding));
}

async function decompress(bytes: Buffer, encoding: string): Promise<Buffer> {
  if (!['br', 'gzip', 'x-gzip', 'deflate'].includes(encoding)) return bytes;
  const { brotliDecompressSync, unzipSync } = await import('node:zlib');
  try {
    return (encoding === 'br' ? brotliDecompressSync : unzipSync)(bytes, { maxOutputLength: MAX_FILE_BYTES });
  } catch (error) {
    throw new GuardError(error instanceof RangeError ? TOO_LARGE : `its body is not valid ${encoding}`);
  }
}

const CAUSES: Record<string, string> = {
  ECONNREFUSED: 'the connection was refused',
  ECONNRESET: 'the server closed the connection before the end of its answer',
  ENOTFOUND: 'the host name is unknown',
  EAI_AGAIN: 'the host name could not be looked up',
  EPROTO: 'the TLS handshake failed; the port may speak plain `http://`',
};

function causeOf(error: unknown): string {
  if (error instanceof GuardError) return error.message;
  const { code = '' } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? quote(messageOf(error) || code);
}
