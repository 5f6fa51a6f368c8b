import { grpcTarget, isReal, outline, supersedes } from '../card/address.js';
import { isMarked } from '../card/marked-parts.js';
import type { Card, Endpoint } from '../card/model.js';
import { WELL_KNOWN } from '../card/read/endpoints.js';
import { patternOf } from '../card/template.js';
import { match, type Pair, reordered } from './matching.js';

/** What became of each endpoint of the base. */
export interface EndpointFates {
  /** Every working client still works. */
  kept: Pair<Endpoint>[];
  /** Still offered, but the card has left its protocol version. */
  outdated: Endpoint[];
  replaced: Pair<Endpoint>[];
  removed: Endpoint[];
  added: Endpoint[];
  orderChanged: boolean;
}

type Key = (endpoint: Endpoint) => string | undefined;
type Test = (pair: Pair<Endpoint>) => boolean;

const channelOf = ({ binding, tenant }: Endpoint): string => JSON.stringify([binding, tenant]);
const routeOf = (endpoint: Endpoint): string => channelOf(endpoint) + endpoint.address.key;
export const identityOf = (endpoint: Endpoint): string => endpoint.protocol?.value + routeOf(endpoint);

const servesLegacy = ({ legacy, protocol }: Endpoint): boolean =>
  legacy || !protocol || protocol.value.startsWith('0.');

/** An endpoint with no declared version speaks some 0.x, so declaring one beside `url`, or listing a 0.x, keeps it. */
export const keepsProtocol: Test = ({ old, next }) =>
  old.protocol ? old.protocol.value === next.protocol?.value : servesLegacy(next);

/** gRPC libraries take `host:port`, and no URL. */
export const becomesGrpcUrl: Test = ({ old, next }) =>
  old.binding === 'GRPC' && old.address.form === 'host' && next.address.form === 'url';

const fillsIn: Test = (pair) =>
  supersedes(pair.next.address, pair.old.address) && !(becomesGrpcUrl(pair) && isReal(pair.old.address));

/** The first of each, since a 0.x card often repeats its `url` among the additional interfaces, where it has room for markers. */
function distinct({ endpoints }: Card): Endpoint[] {
  const firsts = new Map<string, Endpoint>();
  for (const endpoint of endpoints) {
    const identity = identityOf(endpoint);
    const first = firsts.get(identity);
    if (!first) firsts.set(identity, endpoint);
    else if (isMarked(endpoint) && !isMarked(first)) firsts.set(identity, { ...first, lifecycle: endpoint.lifecycle });
  }
  return [...firsts.values()];
}

/** Pairs endpoints by ever weaker likeness. */
export function pairEndpoints(base: Card, head: Card): EndpointFates {
  const nexts = distinct(head);
  const removed = new Set(distinct(base));
  const added = new Set(nexts);
  const take = (key: Key, test: Test = () => true): Pair<Endpoint>[] =>
    match(removed, added, key).shared.filter(
      (pair) => test(pair) && removed.delete(pair.old) && added.delete(pair.next),
    );
  const takeWithinProtocol = (key: Key, test: Test = () => true): Pair<Endpoint>[] =>
    [({ protocol }: Endpoint) => protocol?.value, servesLegacy].flatMap((group) =>
      take(
        (endpoint) => key(endpoint)?.concat(` ${group(endpoint)}`),
        (pair) => keepsProtocol(pair) && test(pair),
      ),
    );

  const same = take(identityOf);
  const kept = [
    ...same,
    ...takeWithinProtocol(routeOf),
    ...takeWithinProtocol((endpoint) => channelOf(endpoint) + outline(endpoint.address), fillsIn),
    ...takeWithinProtocol(
      (endpoint) => (endpoint.binding === 'GRPC' ? channelOf(endpoint) + grpcTarget(endpoint.address) : undefined),
      ({ old, next }) => old.address.form === 'url' && next.address.form === 'host',
    ),
    ...takeWithinProtocol((endpoint) => channelOf(endpoint) + patternOf(endpoint.address.key).path, fillsIn),
    // A placeholder of the base with a real address of the head.
    ...takeWithinProtocol(
      (endpoint) => (isReal(endpoint.address) === added.has(endpoint) ? channelOf(endpoint) : undefined),
      fillsIn,
    ),
    ...takeWithinProtocol(channelOf, fillsIn),
  ];

  const routes = new Set(nexts.map(routeOf));
  const protocols = new Set(nexts.map(({ protocol }) => protocol?.value));
  const outdated = [...removed].filter((old) => routes.has(routeOf(old)) && !protocols.has(old.protocol?.value));
  const upgraded = new Set(outdated.map(routeOf));
  for (const old of outdated) removed.delete(old);
  for (const next of added) if (upgraded.has(routeOf(next))) added.delete(next);

  // Clients of 0.x read only `url`, whatever version the base claimed beside it.
  const keptRoutes = new Set(kept.map(({ old }) => routeOf(old)));
  const legacy = base.endpoints.find((endpoint) => endpoint.legacy && keptRoutes.has(routeOf(endpoint)));
  if (legacy && outdated.length === 0 && !head.endpoints.some(servesLegacy))
    outdated.push({ ...legacy, protocol: undefined });

  const replaced = [
    ...take(({ address, binding }) => (binding === WELL_KNOWN ? undefined : address.key)),
    ...take(channelOf),
  ];
  return { kept, outdated, replaced, removed: [...removed], added: [...added], orderChanged: reordered(same, nexts) };
}
