// Endpoints that clients do not find, and the one that they pick for each binding.
import { quote, quoteJson } from '../../../util/quote.js';
import { STANDARD_BINDINGS } from '../bindings.js';
import { endpointName } from '../marked-parts.js';
import type { Card, Endpoint } from '../model.js';
import { WELL_KNOWN } from '../read/endpoints.js';
import { type Client, clientOf, type Generation, type Misreading, perCard } from './client.js';

const LISTS = {
  '0.x': { list: 'additionalInterfaces', bindingKey: 'transport' },
  '1.x': { list: 'supportedInterfaces', bindingKey: 'protocolBinding' },
};

/** The endpoints in the fields that a generation of clients reads. */
export const listedFor = ({ endpoints }: Card, generation: Generation): Endpoint[] =>
  endpoints.filter(({ legacy, binding }) => binding !== WELL_KNOWN && legacy === (generation === '0.x'));

/** Of several endpoints with one binding, the JavaScript SDKs take the last; in 1.x, the last `"1.0"` or else the first. */
export function pickedBy(card: Card, generation: Generation): Map<string, Endpoint> {
  const { read } = clientOf(card, generation);
  const picked = new Map<string, Endpoint>();
  for (const endpoint of listedFor(card, generation)) {
    const wins =
      endpoint.legacy || read(['supportedInterfaces', ...endpoint.path.slice(1, 2), 'protocolVersion']) === '1.0';
    if (wins || !picked.has(endpoint.binding)) picked.set(endpoint.binding, endpoint);
  }
  return picked;
}

const routeOf = ({ address, binding, legacy }: Endpoint): string => `${legacy} ${binding} ${address.key}`;
const routesOf = perCard(({ endpoints }) => new Set(endpoints.map(routeOf)));

const about = (endpoint: Endpoint, generation: Generation) => ({
  generation,
  subject: `endpoint ${endpointName(endpoint)}`,
  label: `endpoint ${quote(endpoint.address.written)}`,
  isIn: (other: Card) => routesOf(other).has(routeOf(endpoint)),
});

function misspelling(endpoint: Endpoint, generation: Generation): Misreading | undefined {
  const { binding, writtenBinding: written } = endpoint;
  if (!written || written.value === binding || !STANDARD_BINDINGS.includes(binding)) return undefined;
  return {
    ...about(endpoint, generation),
    at: written.path,
    outcome: `know no binding ${quote(written.value)}`,
    fix: `Write the binding as ${quote(binding)}`,
    told: 'error',
    misspeltBinding: written.value,
  };
}

function misplacement(endpoint: Endpoint, { generation, field, read }: Client): Misreading | undefined {
  const { address, binding, path, writtenBinding } = endpoint;
  const { list, bindingKey } = LISTS[generation];
  const [first, index] = path;
  const isMain = first === 'url';
  const entry = typeof index === 'number' ? read([list, index]) : undefined;
  const found = isMain ? (read(['preferredTransport']) ?? 'JSONRPC') : field(entry, bindingKey);
  if (found === (writtenBinding?.value ?? binding)) return undefined;
  const right = isMain
    ? quote(`"preferredTransport": ${JSON.stringify(binding)}`)
    : quoteJson({ url: address.written, [bindingKey]: binding });
  return {
    ...about(endpoint, generation),
    at: writtenBinding?.path ?? path,
    outcome: `do not find it with the binding ${quote(binding)}`,
    fix: `Write ${right} ${isMain ? 'beside `url`' : `in the list ${quote(list)}`}`,
  };
}

/** `"1.0.0"` loses to an older version that stands before it. */
function* passedOver(card: Card, endpoints: Endpoint[]): Iterable<Misreading> {
  if (!endpoints.some(({ protocol }) => protocol?.value.startsWith('0.'))) return;
  const picked = pickedBy(card, '1.x');
  for (const endpoint of endpoints) {
    const rival = picked.get(endpoint.binding)?.protocol?.value;
    if (endpoint.protocol?.value !== '1.0' || !rival?.startsWith('0.')) continue;
    yield {
      ...about(endpoint, '1.x'),
      at: endpoint.protocol.path,
      outcome: `look for exactly \`1.0\`, so they pass it over for protocol ${rival}`,
      fix: 'Write `"protocolVersion": "1.0"`',
      told: 'warning',
    };
  }
}

export function* interfaceMisreadings(card: Card, client: Client): Iterable<Misreading> {
  const endpoints = listedFor(card, client.generation);
  for (const endpoint of endpoints) {
    const misreading =
      misspelling(endpoint, client.generation) ?? (card.fromCode ? undefined : misplacement(endpoint, client));
    if (misreading) yield misreading;
  }
  if (client.generation === '1.x') yield* passedOver(card, endpoints);
}
