import { setMaxListeners } from 'node:events';
import { type IncomingHttpHeaders, STATUS_CODES } from 'node:http';
import { GuardError } from '../../util/errors.js';
import { plural, quote } from '../../util/quote.js';
import { readUrl } from '../../util/url.js';
import { shownUrl, withLogin } from './address.js';
import { causeOf, foundNoServer, NoServer } from './causes.js';
import { concealer } from './conceal.js';
import { MAX_REDIRECTS, REDIRECTS, readText, send, USER_AGENT } from './send.js';

export const DEFAULT_TIMEOUT_SECONDS = 10;

const DEFAULT_HEADERS = {
  accept: 'application/json, */*;q=0.1',
  'accept-encoding': 'gzip, br',
  'user-agent': USER_AGENT,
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
  /** Whatever proxy the environment names. */
  direct?: boolean;
}

/** Fetches a URL on the client's origin. Throws GuardError when there is no whole answer within the limits. */
export type Get = (url: URL, headers?: Record<string, string>) => Promise<Reply>;

/** "404 Not Found". The server's own wording is not to be trusted. */
export const statusText = (status: number): string => `${status} ${STATUS_CODES[status] ?? ''}`.trim();

/** A time that several requests share. */
export interface Deadline {
  signal: AbortSignal;
  /** Why one of them failed, as the rest of a sentence. */
  explain(error: unknown): string;
}

export function deadlineIn(seconds: number): Deadline {
  const signal = AbortSignal.timeout(Math.ceil(seconds * 1000));
  setMaxListeners(0, signal);
  const explain = (error: unknown): string =>
    signal.aborted ? `it timed out after ${plural(seconds, 'second')}` : causeOf(error);
  return { signal, explain };
}

/** A client for one origin, whose requests share one deadline. */
export function clientFor(home: URL, options: GetOptions = {}): Get {
  const { timeoutSeconds = DEFAULT_TIMEOUT_SECONDS, direct } = options;
  const { signal, explain } = deadlineIn(timeoutSeconds);
  const given = withLogin(home, options.headers);

  async function follow(start: URL, extra?: Record<string, string>): Promise<Reply> {
    const headers = { ...DEFAULT_HEADERS, ...extra, ...given };
    let url = start;
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const atHome = new URL(home.origin + url.pathname + url.search);
      const response = await send(atHome, { method: 'GET', headers, signal, direct });
      const reply = { status: response.status, headers: response.headers };
      if (reply.status >= 200 && reply.status < 300) return { ...reply, text: await readText(response, 'a card') };
      response.body.destroy();
      if (!REDIRECTS.has(reply.status) || reply.headers.location === undefined) return reply;
      url = redirectTarget(reply.headers.location, url);
    }
    throw new GuardError(`it redirects more than ${MAX_REDIRECTS} times, perhaps in a loop`);
  }

  return (url, extra) =>
    follow(url, extra).catch((error: unknown) => {
      const message = `Could not fetch ${quote(shownUrl(url))}: ${explain(error)}`;
      const Failure = foundNoServer(error) ? NoServer : GuardError;
      throw new Failure(concealer(home, options.headers)(message));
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
