import { unescape as percentDecode } from 'node:querystring';
import { GuardError } from '../../util/errors.js';
import { readUrl } from '../../util/url.js';

/** The URL without its credentials, query and fragment, any of which may be a secret. Safe for a malformed one. */
export function shownUrl(address: string | URL): string {
  const url = readUrl(String(address));
  return url && url.origin !== 'null' ? url.origin + url.pathname : 'the URL';
}

export function parseUrl(address: string): URL {
  const url = readUrl(address);
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url;
  throw new GuardError('The URL must be a valid one that starts with `https://` or `http://`');
}

/** The URL's `user:password`, as Basic authentication sends it. */
export const credentialsOf = ({ username, password }: URL): string | undefined =>
  username || password ? `${percentDecode(username)}:${percentDecode(password)}` : undefined;

/** The URL's login as the value of an `Authorization` header. */
export function basicLogin(url: URL): string | undefined {
  const credentials = credentialsOf(url);
  return credentials && `Basic ${Buffer.from(credentials).toString('base64')}`;
}

/** The headers, with the URL's login unless they have an `Authorization` of their own. */
export function withLogin(url: URL, headers: Record<string, string> = {}): Record<string, string> {
  const authorization = basicLogin(url);
  return { ...(authorization && { authorization }), ...headers };
}

export const portOf = ({ port, protocol }: URL): number => Number(port || (protocol === 'https:' ? 443 : 80));

/** The host as a socket takes it: an IPv6 address has no brackets. */
export const bareHost = ({ hostname }: URL): string => hostname.replace(/^\[|\]$/g, '');
