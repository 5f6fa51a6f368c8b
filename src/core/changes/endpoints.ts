import { sameJson } from '../../util/json.js';
import { joinWords, quote } from '../../util/quote.js';
import { endpointName } from '../card/marked-parts.js';
import type { Card, Endpoint } from '../card/model.js';
import { WELL_KNOWN } from '../card/read/endpoints.js';
import { changeRules } from '../rules/define.js';
import type { FoundChange } from '../rules/findings.js';
import { detailChanges } from './details.js';
import { keepsProtocol, pairEndpoints } from './endpoint-pairing.js';
import type { Comparison, Pair } from './matching.js';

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
    why: 'An interface changed in a way that no working client notices: a placeholder was filled in, a protocol version was declared, or the order of preference changed.',
    fix: 'Raise the patch number.',
    example: '`http://localhost:8000` is replaced by the deployed URL.',
  },
});

function named(endpoint: Endpoint): { subject: string; where: string } {
  const { binding, tenant } = endpoint;
  if (binding === WELL_KNOWN) return { subject: WELL_KNOWN, where: '`well_known`' };
  return {
    subject: endpointName(endpoint),
    where: `${quote(binding)} endpoint${tenant && ` of tenant ${quote(tenant)}`}`,
  };
}

function* keptChanges({ old, next }: Pair<Endpoint>): Iterable<FoundChange> {
  const found = { ...named(next), rule: rules['interface-changed'], at: next.path };
  if (old.address.key !== next.address.key) {
    yield { ...found, what: `is now ${quote(next.address.written)}, in place of ${quote(old.address.written)}` };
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
  yield* detailChanges(old.details, next.details, { ...named(next), path: next.path });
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

export function* endpointChanges({ base, head }: Comparison): Iterable<FoundChange> {
  if (sameJson(base.written.endpoints, head.written.endpoints)) return;
  const { kept, outdated, replaced, removed, added, orderChanged } = pairEndpoints(base, head);
  for (const old of new Map(outdated.map((endpoint) => [endpoint.protocol?.value, endpoint])).values()) {
    yield protocolLost(old, head);
  }
  for (const pair of replaced) {
    const breaks =
      pair.old.address.key === pair.next.address.key ? 'clients that call it' : 'clients that call the old address';
    yield { ...named(pair.old), rule: rules['interface-removed'], what: replacement(pair), breaks, at: pair.next.path };
  }
  for (const old of removed) {
    const rule = rules[old.address.reach === 'none' ? 'interface-changed' : 'interface-removed'];
    const what = `${describe(old)} is no longer offered`;
    yield { ...named(old), rule, what, breaks: 'clients that call it', at: old.path.slice(0, 1), was: old.path };
  }
  for (const next of added) {
    yield { ...named(next), rule: rules['interface-added'], what: `${describe(next)} added`, at: next.path };
  }
  for (const pair of kept) yield* keptChanges(pair);
  if (orderChanged) {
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
