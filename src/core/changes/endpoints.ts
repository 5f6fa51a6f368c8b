import { sameJson } from '../../util/json.js';
import { joinWords, quote } from '../../util/quote.js';
import { isLocal, isPartlyUnread, isReal, mayBeOne } from '../card/address.js';
import { GENERATIONS } from '../card/clients/client.js';
import { listedFor, pickedBy } from '../card/clients/interfaces.js';
import { endpointName } from '../card/marked-parts.js';
import type { Card, Endpoint } from '../card/model.js';
import { WELL_KNOWN } from '../card/read/endpoints.js';
import { changeRules } from '../rules/define.js';
import type { FoundChange } from '../rules/findings.js';
import { detailChanges } from './details.js';
import { identityOf, keepsProtocol, pairEndpoints } from './endpoint-pairing.js';
import { type Comparison, type Pair, writtenAlike } from './matching.js';

export const rules = changeRules({
  'interface-removed': {
    level: 'major',
    traits: ['outlasts-restore'],
    why: 'An address, binding, tenant and protocol version that clients could call is no longer offered, or `well_known` changed.',
    fix: 'Keep the old interface beside the new one, in `additionalInterfaces` or `supportedInterfaces`, or raise the major number.',
    example: '`url` moves to another domain.',
  },
  'interface-added': {
    level: 'minor',
    traits: ['outlasts-restore'],
    why: 'The agent can be reached in a new way.',
    fix: 'Raise the minor number.',
    example: 'A gRPC interface is added.',
  },
  'interface-changed': {
    level: 'patch',
    traits: ['outlasts-restore'],
    why: 'An interface changed in a way that no working client notices: a placeholder was filled in, a local address moved, a protocol version was declared, or the order of preference changed.',
    fix: 'Raise the patch number.',
    example: '`http://localhost:8000` is replaced by the deployed URL.',
  },
});

export function nameEndpoint(endpoint: Endpoint): { subject: string; where: string } {
  const { binding, tenant } = endpoint;
  if (binding === WELL_KNOWN) return { subject: WELL_KNOWN, where: '`well_known`' };
  return {
    subject: endpointName(endpoint),
    where: `${quote(binding)} endpoint${tenant && ` of tenant ${quote(tenant)}`}`,
  };
}

function* keptChanges({ old, next }: Pair<Endpoint>): Iterable<FoundChange> {
  const found = { ...nameEndpoint(next), rule: rules['interface-changed'], at: next.path };
  // Where code computes a piece of an address, and the rest fits, nothing is known to have changed.
  const mayBeSame = [old, next].some(({ address }) => isPartlyUnread(address)) && mayBeOne(old.address, next.address);
  if (old.address.key !== next.address.key && !mayBeSame) {
    const what = `is now ${quote(next.address.written)}, in place of ${quote(old.address.written)}`;
    yield { ...found, what, notable: isLocal(old.address) && !isReal(next.address) };
  }
  if (next.protocol && (!old.protocol || old.protocol.patch !== next.protocol.patch)) {
    const { value, patch, path } = next.protocol;
    yield {
      ...found,
      subject: `protocol ${value}`,
      where: 'protocol version',
      what: `now declared as ${value}.${patch}`,
      at: path,
    };
  }
  yield* detailChanges(old.details, next.details, { ...nameEndpoint(next), path: next.path });
}

/** One finding for a protocol version, however many routes spoke it. */
function protocolLost(old: Endpoint, head: Card): FoundChange {
  const version = old.protocol?.value ?? '0.x';
  const offered = [...new Set(head.endpoints.flatMap(({ protocol }) => protocol?.value ?? []))].slice(0, 5);
  return {
    rule: rules['interface-removed'],
    subject: `protocol ${version}`,
    where: `protocol ${version}`,
    what: offered.length > 0 ? `no longer offered; only ${joinWords(offered)} is` : 'no longer declared',
    breaks: `clients that speak A2A ${version}`,
    at: head.endpoints.find(({ protocol }) => protocol)?.protocol?.path ?? [],
    was: old.protocol?.path ?? old.path,
  };
}

function replacement({ old, next }: Pair<Endpoint>): string {
  const parts = [
    old.address.key !== next.address.key &&
      (next.address.key === ''
        ? `is now empty, was ${quote(old.address.written)}`
        : `moved from ${quote(old.address.written)} to ${quote(next.address.written)}`),
    old.binding !== next.binding && `now speaks ${quote(next.binding)}`,
    old.tenant !== next.tenant &&
      (next.tenant ? `now needs the tenant ${quote(next.tenant)}` : 'no longer has its tenant'),
    !keepsProtocol({ old, next }) && `no longer offers protocol ${old.protocol?.value ?? '0.x'}`,
  ];
  return joinWords(parts.filter((part) => part !== false));
}

const describe = ({ address, protocol }: Endpoint): string =>
  quote(address.written) + (protocol ? ` (protocol ${protocol.value})` : '');

const FIELDS = { '0.x': '`url` or `additionalInterfaces`', '1.x': '`supportedInterfaces`' };

/** An endpoint that stays is lost all the same when it leaves the fields that the clients of its protocol read. */
function* listingChanges(base: Card, head: Card, kept: Pair<Endpoint>[]): Iterable<FoundChange> {
  const listings = GENERATIONS.map((generation) => ({
    generation,
    olds: new Set(listedFor(base, generation).map(identityOf)),
    nexts: new Set(listedFor(head, generation).map(identityOf)),
  }));
  for (const { old, next } of kept) {
    const own = (old.protocol?.value ?? '0.x').startsWith('0.') ? '0.x' : '1.x';
    const changed = listings.filter(({ olds, nexts }) => olds.has(identityOf(old)) !== nexts.has(identityOf(next)));
    const listing = changed.find(({ generation }) => generation === own) ?? changed[0];
    if (!listing) continue;
    const { generation, nexts } = listing;
    const isListed = nexts.has(identityOf(next));
    // An SDK that offers 0.x serves those clients a card in their own form.
    const isLost = !isListed && generation === own && !(head.fromCode && own === '0.x');
    yield {
      ...nameEndpoint(old),
      rule: rules[isLost ? 'interface-removed' : 'interface-changed'],
      what: `${quote(next.address.written)} is ${isListed ? 'now' : 'no longer'} in ${FIELDS[generation]}, which clients of A2A ${generation} read`,
      breaks: `clients that speak A2A ${generation}`,
      at: next.path,
    };
  }
}

const picksOf = (card: Card): string[] =>
  GENERATIONS.flatMap((generation) => [...pickedBy(card, generation).values()].map(identityOf));

export function* endpointChanges({ base, head }: Comparison): Iterable<FoundChange> {
  if (writtenAlike(base, head, 'endpoints')) return;
  const { kept, outdated, replaced, removed, added, orderChanged } = pairEndpoints(base, head);
  for (const old of new Map(outdated.map((endpoint) => [endpoint.protocol?.value, endpoint])).values()) {
    yield protocolLost(old, head);
  }
  for (const pair of replaced) {
    const breaks =
      pair.old.address.key === pair.next.address.key ? 'clients that call it' : 'clients that call the old address';
    yield {
      ...nameEndpoint(pair.old),
      rule: rules['interface-removed'],
      what: replacement(pair),
      breaks,
      at: pair.next.path,
    };
  }
  for (const old of removed) {
    const rule = rules[old.address.reach === 'none' ? 'interface-changed' : 'interface-removed'];
    const what = `${describe(old)} is no longer offered`;
    yield { ...nameEndpoint(old), rule, what, breaks: 'clients that call it', at: old.path.slice(0, 1), was: old.path };
  }
  for (const next of added) {
    yield { ...nameEndpoint(next), rule: rules['interface-added'], what: `${describe(next)} added`, at: next.path };
  }
  for (const pair of kept) yield* keptChanges(pair);
  const listings = [...listingChanges(base, head, kept)].filter(
    ({ rule }) => outdated.length === 0 || rule.level === 'major',
  );
  yield* listings;
  // A repeat, or the spelling of a version, can decide which of the same endpoints a client takes.
  const sameEndpoints =
    outdated.length + replaced.length + removed.length + added.length + listings.length === 0 &&
    kept.every(({ old, next }) => identityOf(old) === identityOf(next));
  if (orderChanged || (sameEndpoints && !sameJson(picksOf(base), picksOf(head)))) {
    const at = head.endpoints[0]?.path ?? [];
    yield {
      rule: rules['interface-changed'],
      subject: 'order',
      where: 'endpoints',
      what: 'order of preference changed',
      at,
    };
  }
}
