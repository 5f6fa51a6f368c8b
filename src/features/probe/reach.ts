// Whether those who fetched a card can call its endpoints, judged from the addresses alone.
import { type HostKind, hostKind } from '../../core/card/address.js';
import type { Endpoint } from '../../core/card/model.js';
import { readEndpoints } from '../../core/card/read/endpoints.js';
import { Fields } from '../../core/card/read/fields.js';
import { PROBE_RULES } from '../../core/rules/deployment.js';
import type { JsonObject } from '../../util/json.js';
import { quote, quoteList } from '../../util/quote.js';
import { readUrl } from '../../util/url.js';
import type { Fault, ServerFindings } from './findings.js';

/** An endpoint's address as a URL. One with no scheme, as gRPC allows, takes `scheme`. */
export function urlOfEndpoint({ address: { form, key } }: Endpoint, scheme = 'https:'): URL | undefined {
  if (form !== 'url' && form !== 'host') return undefined;
  return readUrl(form === 'url' ? key : `${scheme}//${key}`);
}

export const isOwnMachine = ({ hostname }: URL): boolean => ['loopback', 'wildcard'].includes(hostKind(hostname));

const BIND_ADDRESS = 'The usual cause is a card that is built from the address that the server listens on';

function obstacle(endpoint: URL, server: URL): { what: string; cause: string } | undefined {
  const kind: HostKind = hostKind(endpoint.hostname);
  if (kind === 'wildcard') return { what: 'is a wildcard, which nobody can call', cause: BIND_ADDRESS };
  if (isOwnMachine(server)) return undefined;
  if (kind === 'loopback') return { what: "leads to each client's own machine", cause: BIND_ADDRESS };
  if (kind === 'internal' && hostKind(server.hostname) !== 'internal') {
    const cause = 'The usual cause is a proxy that does not pass on `Host` or `X-Forwarded-Host`';
    return { what: 'is a private or cluster address, though the card is public', cause };
  }
  if (endpoint.protocol === 'http:' && server.protocol === 'https:' && endpoint.hostname === server.hostname) {
    const cause =
      'The usual cause is a proxy that ends TLS, and an `X-Forwarded-Proto` that is not sent or not trusted';
    return { what: 'has `http`, though that host serves the card over `https`', cause };
  }
  return undefined;
}

/** `started` is for an agent that `verify` runs, which may lack the settings of its deployment. */
export function reachFindings(card: JsonObject, server: URL, started = false): ServerFindings {
  const faults = new Map<string, Fault>();
  const others = new Set<string>();
  for (const endpoint of readEndpoints(new Fields(card, [], [])).endpoints) {
    const url = urlOfEndpoint(endpoint);
    if (!url) continue;
    // No path or query, which may hold a secret.
    const origin = endpoint.address.form === 'host' ? url.host : `${url.protocol}//${url.host}`;
    const found = obstacle(url, server);
    if (!found && !started && hostKind(url.hostname) === 'public' && url.origin !== server.origin) others.add(origin);
    if (!found || faults.has(origin)) continue;
    const wanted = isOwnMachine(server) ? '' : `, such as ${quote(server.origin)}`;
    faults.set(origin, {
      rule: PROBE_RULES['endpoint-unreachable'],
      severity: started ? 'warning' : undefined,
      subject: origin,
      message: `The endpoint at ${quote(origin)} ${found.what}. ${found.cause}`,
      fix: `Give the card the address by which clients reach the agent${wanted}`,
      at: endpoint.path,
    });
  }
  const notes = others.size > 0 ? [`The card sends clients to another origin: ${quoteList([...others])}`] : [];
  return { faults: [...faults.values()], notes };
}

export const routeOf = ({ binding, address }: Endpoint): string => `${binding} ${address.key}`;
