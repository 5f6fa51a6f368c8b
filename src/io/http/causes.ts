import { GuardError, messageOf } from '../../util/errors.js';
import { quote } from '../../util/quote.js';

const CUT_OFF = 'the server closed the connection before the end of its answer';

const CAUSES: Record<string, string> = {
  ECONNREFUSED: 'the connection was refused',
  ECONNRESET: CUT_OFF,
  UND_ERR_SOCKET: CUT_OFF,
  ENOTFOUND: 'the host name is unknown',
  EAI_AGAIN: 'the host name could not be looked up',
  EPROTO: 'the TLS handshake failed; the port may speak plain `http://`',
  ERR_HTTP2_ERROR: 'the server does not speak HTTP/2',
};

/** Why a request failed, as the rest of a sentence. */
export function causeOf(error: unknown): string {
  if (error instanceof GuardError) return error.message;
  const { code = '', cause } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? (cause instanceof Error ? causeOf(cause) : quote(messageOf(error) || code));
}

/** The host name is unknown, or nothing listens on the port. */
export class NoServer extends GuardError {}

export const foundNoServer = (error: unknown): boolean =>
  [CAUSES.ENOTFOUND, CAUSES.ECONNREFUSED].includes(causeOf(error));
