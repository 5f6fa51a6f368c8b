// Which of a card's interfaces may be contacted, and at what address.
import type { Card, Endpoint } from '../../core/card/model.js';
import { WELL_KNOWN } from '../../core/card/read/endpoints.js';
import { portOf } from '../../io/http/address.js';
import { GuardError } from '../../util/errors.js';
import type { Path } from '../../util/json.js';
import { quote } from '../../util/quote.js';
import { readUrl } from '../../util/url.js';
import { isOwnMachine, routeOf, urlOfEndpoint } from '../probe/reach.js';
import { type Channel, WIRES } from './wire/index.js';
import type { WireFormat } from './wire/types.js';

/** Each gets up to six requests, all at once. */
const MAX_INTERFACES = 32;

export interface Origins {
  /** The one that the user named, or that the agent was started on. */
  home: URL;
  allowed: URL[];
  started: boolean;
  /** Puts back the long query values, which a loaded card hides. */
  reveal?: (address: string) => string;
}

export interface Declared {
  /** "JSONRPC 1.0 /a2a". It has no origin, which changes with each start. */
  subject: string;
  /** "the interface `JSONRPC 1.0 /a2a`". */
  name: string;
  at: Path;
}

export type InterfaceTarget = Declared & Channel;

export type Untried = Declared & { reason: string };

/** An origin, or `host:port` for gRPC, which then has TLS unless it is on this machine. */
export function parseOrigin(text: string): URL {
  const bare = text.includes('://') ? undefined : readUrl(`http://${text}`);
  const url = bare && !isOwnMachine(bare) ? readUrl(`https://${text}`) : (bare ?? readUrl(text));
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return new URL(url.origin);
  throw new GuardError('An allowed origin must be written as `https://host`, `http://host:port` or `host:port`');
}

/** The path and query of an address, even of one whose origin is a variable. */
export const tailOf = ({ address }: Endpoint): string => address.key.replace(/^(?:[^/]*\/\/)?[^/?]*\/?/, '/');

function generationOf(version: string | undefined): WireFormat | undefined {
  if (version === undefined) return '0.2';
  if (version === '0.1' || version === '0.2') return version;
  return version.startsWith('0.') ? '0.3' : version.startsWith('1.') ? '1.0' : undefined;
}

/** The URL to call, or why there is none. */
function locate(endpoint: Endpoint, { home, allowed, started, reveal = String }: Origins): URL | string {
  const tail = reveal(tailOf(endpoint));
  const written = urlOfEndpoint(endpoint);
  const isAt = (origin: URL): boolean => {
    const url = urlOfEndpoint(endpoint, origin.protocol);
    // A started agent may know itself as 0.0.0.0, 127.0.0.1 or localhost.
    const isAlias = url && started && isOwnMachine(url) && isOwnMachine(origin) && portOf(url) === portOf(origin);
    return isAlias || url?.origin === origin.origin;
  };
  // A gRPC server has a port of its own, which cannot be guessed.
  const origin = [home, ...allowed].find(isAt) ?? (started && endpoint.binding !== 'GRPC' ? home : undefined);
  const url = origin && readUrl(origin.origin + tail);
  if (url) return url;
  if (!written || written.origin === 'null') return `its address, ${quote(endpoint.address.written)}, is no HTTP URL`;
  const other = endpoint.address.form === 'host' ? `${written.hostname}:${portOf(written)}` : written.origin;
  return `it is at another origin. To contact it, pass ${quote(`--allow-origin ${other}`)}`;
}

function targetOf(endpoint: Endpoint, extensions: string[], origins: Origins): InterfaceTarget | Untried {
  const { binding, tenant, protocol, path: at } = endpoint;
  const [version, url] = [protocol?.value, locate(endpoint, origins)];
  const isAway = typeof url === 'string' || url.origin !== origins.home.origin;
  const place = `${isAway ? (urlOfEndpoint(endpoint)?.host ?? '') : ''}${tailOf(endpoint).replace(/\?.*/s, '')}`;
  const subject = [binding, version, place, tenant].filter(Boolean).join(' ');
  const declared = { subject, name: `the interface ${quote(subject)}`, at };
  const generation = generationOf(version);
  if (!Object.hasOwn(WIRES, binding)) return { ...declared, reason: "its binding is none of A2A's three" };
  if (!generation) return { ...declared, reason: 'its protocol version is newer than this release knows' };
  if (typeof url === 'string') return { ...declared, reason: url };
  return { ...declared, binding: binding as Channel['binding'], url, generation, version, tenant, extensions };
}

export function targetsOf(card: Card, origins: Origins): (InterfaceTarget | Untried)[] {
  const versioned = new Set(card.endpoints.filter(({ protocol }) => protocol).map(routeOf));
  // A top-level `url` with no version, beside the same interface with one, promises no second version.
  const endpoints = card.endpoints.filter(
    (endpoint) => endpoint.binding !== WELL_KNOWN && (endpoint.protocol || !versioned.has(routeOf(endpoint))),
  );
  const extensions = [...card.extensions].flatMap(([uri, { required }]) => (required ? uri : []));
  const distinct = new Map<string, InterfaceTarget | Untried>();
  for (const endpoint of endpoints) {
    const target = targetOf(endpoint, extensions, origins);
    // A subject has no query, which may be what chooses the agent behind a gateway.
    const key = `${target.subject} ${'url' in target ? target.url.search : ''}`;
    if (!distinct.has(key)) distinct.set(key, target);
    if (distinct.size > MAX_INTERFACES)
      throw new GuardError(`The card has more than ${MAX_INTERFACES} interfaces, the limit for \`verify\``);
  }
  return [...distinct.values()];
}
