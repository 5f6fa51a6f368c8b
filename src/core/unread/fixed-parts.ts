// Compares addresses of which only some pieces are known.
import { hostKind } from '../card/address.js';
import type { UnreadPart } from '../card/source-map.js';

/** `text` has a `{variable}` for each unread piece. `part` is absent when all of it is read. */
export interface PartialAddress {
  text: string;
  part?: UnreadPart;
}

const GAP = '\0';

function split(text: string): Record<'scheme' | 'host' | 'port' | 'path', string> {
  const gapped = text.trim().replace(/(?:\$?\{[^{}]*\})+/g, GAP);
  const [, scheme, authority = '', rest = ''] = /^(?:([^/]*):\/\/)?([^/?#]*)(.*)$/s.exec(gapped) ?? [];
  const colon = authority.lastIndexOf(':');
  const [host, port] =
    colon > authority.indexOf(']') ? [authority.slice(0, colon), authority.slice(colon + 1)] : [authority, ''];
  // An unread start may end in a path of its own.
  const unreadStart = scheme === undefined && authority === GAP;
  return {
    scheme: scheme?.toLowerCase() ?? GAP,
    host: host.toLowerCase(),
    port: unreadStart ? GAP : port,
    path: unreadStart ? GAP + rest.replace(/^\/$/, '') : rest || '/',
  };
}

/** Whether `text` is `pattern` with its gaps filled. */
function fills(text: string, pattern: string): boolean {
  const [first = '', ...middle] = pattern.split(GAP);
  const last = middle.pop();
  if (last === undefined || !text.startsWith(first)) return text === pattern;
  let at = first.length;
  for (const piece of middle) {
    const found = text.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return text.slice(at).endsWith(last);
}

/** Two pieces with as many gaps are taken to have the same ones, so all that is fixed in them must be equal. */
const agree = (a: string, b: string): boolean =>
  a.split(GAP).length === b.split(GAP).length ? a === b : fills(a, b) || fills(b, a);

const isLocal = (host: string): boolean => ['loopback', 'wildcard', 'placeholder'].includes(hostKind(host));

/** An address with no fixed part says something only of another that is built on it. */
const saysNothing = ({ part }: PartialAddress, other: PartialAddress): boolean =>
  part !== undefined && !part.fixed?.some(Boolean) && !other.part?.expression.includes(part.expression);

/** False when their fixed parts show that two addresses differ in a way that clients would notice. */
export function mayBeSame(old: PartialAddress, next: PartialAddress): boolean {
  if (saysNothing(old, next) || saysNothing(next, old)) return true;
  const [one, other] = [split(old.text), split(next.text)];
  if (!agree(one.path, other.path)) return false;
  // No other agent could call the old one.
  if (isLocal(one.host)) return true;
  if (one.host !== GAP && other.host !== GAP && !agree(one.host, other.host)) return false;
  // A host that comes from the deployment brings its scheme and port with it.
  if (one.host.includes(GAP) !== other.host.includes(GAP)) return true;
  return agree(one.scheme, other.scheme) && (!one.port || !other.port || agree(one.port, other.port));
}
