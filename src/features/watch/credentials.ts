// Headers are bound to their origin outside the repository, so no edit of the lock file can send one elsewhere.
import { parseHeaders } from '../../io/http/request-headers.js';
import { append } from '../../util/collections.js';
import { GuardError } from '../../util/errors.js';
import { isWebAddress, readUrl } from '../../util/url.js';

export const HEADERS_VARIABLE = 'AGENT_CARD_HEADERS';

export type HeadersFor = (url: URL) => Record<string, string>;

const scopeOf = ({ origin, pathname }: URL): string => origin + (pathname.endsWith('/') ? pathname : `${pathname}/`);

function isHeader(text: string): boolean {
  try {
    return Boolean(parseHeaders([text]));
  } catch {
    return false;
  }
}

/**
 * Reads lines of `URL Name: value`. A URL with a path is for the pins at or below it, and overrides a shorter one.
 * An error shows no part of a line, since any part may be the secret.
 */
export function readCredentials(variable = ''): HeadersFor {
  const lines = new Map<string, string[]>();
  for (const [index, line] of variable.split(/\r\n?|\n/).entries()) {
    const [, address, header = ''] = /^(\S+)\s*(.*)/s.exec(line.trim()) ?? [];
    if (address === undefined || address.startsWith('#')) continue;
    const url = isWebAddress(address) ? readUrl(address) : undefined;
    if (!url || !isHeader(header)) {
      const cause = url && header.endsWith(':') ? 'has no value' : 'is not in the form `https://HOST Name: value`';
      throw new GuardError(`Line ${index + 1} of \`${HEADERS_VARIABLE}\` ${cause}`);
    }
    append(lines, scopeOf(url), header);
  }
  const scopes = [...lines].sort(([a], [b]) => a.length - b.length);
  return (url) =>
    Object.assign(
      {},
      ...scopes.filter(([scope]) => scopeOf(url).startsWith(scope)).map(([, headers]) => parseHeaders(headers)),
    );
}
