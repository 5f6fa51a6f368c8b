import { quote } from '../../../util/quote.js';
import { problemRules } from '../../rules/define.js';
import type { FoundProblem } from '../../rules/findings.js';
import { describeUnreal, grpcTarget, isPartlyUnread, isReal } from '../address.js';
import type { Card, Endpoint } from '../model.js';
import { WELL_KNOWN } from '../read/endpoints.js';
import { ORIGIN } from '../template.js';

export const rules = problemRules({
  'invalid-endpoint': {
    level: 'error',
    traits: ['no-bump-mends'],
    why: 'An endpoint is not an absolute URL, so no client can call it. A gRPC endpoint may be `host:port`.',
    fix: 'Write the whole URL, with its scheme.',
    example: '`"url": "localhost:8080"`.',
  },
  'placeholder-endpoint': {
    level: 'warning',
    topic: 'address',
    why: 'An endpoint is a loopback or wildcard address, a placeholder or a template. Other agents cannot reach it unless it is replaced on deployment. In place of a real address, all but a template are the error `unusable-address`.',
    fix: 'Write the deployed URL. If the deployment fills it in, turn this rule off.',
    example: '`"url": "http://localhost:8000"`.',
  },
  'doubtful-endpoint': {
    level: 'warning',
    why: "Some clients cannot call an endpoint as it is written: its URL ends in an operation or in the card's own name, or a gRPC address is a URL.",
    fix: 'Give the base URL, or `host:port` for gRPC.',
    example: '`"url": "https://shop.dev/v1/message:stream"`.',
  },
  'transport-not-named': {
    level: 'warning',
    why: 'A 0.3 card has no `preferredTransport`. The specification requires it, and some clients do not assume `JSONRPC`.',
    fix: 'Add it.',
    example: 'A card with `"protocolVersion": "0.3.0"` and only a `url`.',
  },
  'insecure-endpoint': {
    level: 'warning',
    why: 'A public endpoint uses plain HTTP, so requests and credentials can be read on the way.',
    fix: 'Offer it over HTTPS. Keep the old URL as an additional interface until the next major version.',
    example: 'A `url` that starts with `http://`.',
  },
});

/** Clients add these themselves. A JSON-RPC server may well listen at a path such as `/message/send`. */
const OPERATION = /(?:\/v1)?\/message:(?:send|stream)\/?$|\/\.well-known\/agent(?:-card)?\.json$/;
const HTTP_OPERATION = /(?:\/v1)?\/(?:messages?|tasks)\/(?:send|stream|sendSubscribe)\/?$/;

function doubt({ address, binding, path: at }: Endpoint): FoundProblem | undefined {
  const { written, key, form } = address;
  if (binding === WELL_KNOWN || form === 'invalid') return undefined;
  const found = { rule: rules['doubtful-endpoint'], subject: key, at };
  if (binding === 'GRPC') {
    if (form !== 'url') return undefined;
    const message = `The gRPC endpoint ${quote(written)} is a URL, which gRPC libraries do not take for an address`;
    return { ...found, message, fix: `Write it as ${quote(grpcTarget(address))}` };
  }
  const [ending] = OPERATION.exec(key) ?? (binding === 'HTTP+JSON' ? HTTP_OPERATION.exec(key) : null) ?? [];
  if (!ending) return undefined;
  const message = `The endpoint ${quote(written)} ends in ${quote(ending)}, which clients add to a base URL themselves`;
  return { ...found, message, fix: `Leave ${quote(ending)} out` };
}

function addressProblem({ address, binding, path: at }: Endpoint): FoundProblem | undefined {
  const { written, form, reach, key } = address;
  const endpoint = (): string => `The endpoint ${quote(written)}`;
  const found = { subject: key || 'url', at };
  if (form === 'invalid' || (form === 'host' && binding !== 'GRPC')) {
    // `well_known` may be a path on the agent's own host.
    if (binding === WELL_KNOWN && written.includes('/')) return undefined;
    const fix =
      form === 'host'
        ? `Put \`https://\` or \`http://\` before ${quote(written)}`
        : 'Write the whole URL, with `https://`';
    return { ...found, rule: rules['invalid-endpoint'], message: `${endpoint()} is not a URL`, fix };
  }
  // The deployment gives the origin that a snapshot leaves open, and what code computes.
  if (key.startsWith(ORIGIN) || (reach === 'template' && isPartlyUnread(address))) return undefined;
  if (!isReal(address)) {
    const message = `${endpoint()} is ${describeUnreal(address)}, which other agents cannot reach`;
    return {
      ...found,
      rule: rules['placeholder-endpoint'],
      message,
      fix: 'Write the deployed URL, unless the deployment fills it in',
    };
  }
  if (reach !== 'public' || !/^(?:http|ws):/.test(key)) return undefined;
  return {
    ...found,
    rule: rules['insecure-endpoint'],
    message: `${endpoint()} is public and not encrypted`,
    fix: 'Offer it over HTTPS',
  };
}

export function* endpointProblems(card: Card): Iterable<FoundProblem> {
  const { endpoints } = card;
  for (const endpoint of endpoints) {
    const fault = addressProblem(endpoint);
    if (fault) yield fault;
    const doubtful = doubt(endpoint);
    if (doubtful) yield doubtful;
  }
  const main = endpoints.find(({ path }) => path[0] === 'url');
  if (card.dialect === 'a2a-0.3' && !card.fromCode && main && !main.writtenBinding) {
    yield {
      rule: rules['transport-not-named'],
      subject: 'preferredTransport',
      message: 'The card has no `preferredTransport`, so some clients of A2A 0.3 find no transport for its `url`',
      fix: 'Add `"preferredTransport": "JSONRPC"`',
      at: main.path,
    };
  }
}
