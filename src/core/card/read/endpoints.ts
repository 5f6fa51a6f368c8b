import { isObject, type Json, type Path } from '../../../util/json.js';
import { readAddress } from '../address.js';
import { bindingMeant } from '../bindings.js';
import { readProtocolVersion } from '../dialect.js';
import type { Card, Endpoint, Located } from '../model.js';
import { asList, asText, type Fields, NO_DETAILS } from './fields.js';
import { readLifecycle, UNMARKED } from './lifecycle.js';

export const WELL_KNOWN = 'well_known';

const BINDING_KEYS = ['protocolBinding', 'transport', 'protocol'];
const LEGACY_BINDING_KEYS = ['transport', 'protocolBinding', 'protocol'];

function takeProtocol(fields: Fields): Endpoint['protocol'] {
  const found = fields.take('protocolVersion', readProtocolVersion);
  return found && { path: found.path, ...found.value };
}

function endpointAt(
  { value, path }: Located<string>,
  writtenBinding?: Located<string>,
  protocol?: Endpoint['protocol'],
): Endpoint {
  return {
    address: readAddress(value),
    binding: bindingMeant(writtenBinding?.value),
    writtenBinding,
    tenant: '',
    protocol,
    legacy: true,
    lifecycle: UNMARKED,
    path,
    details: NO_DETAILS,
  };
}

function readInterfaces(card: Fields, name: string, shared: Pick<Endpoint, 'protocol' | 'legacy'>): Endpoint[] {
  const list = card.take(name, asList);
  if (!list) return [];
  const endpoints: Endpoint[] = [];
  const unread: Json[] = [];
  for (const { value, path } of list.value) {
    const fields = card.child(isObject(value) ? value : { url: value }, path);
    const url = fields.take('url', asText);
    if (!url) {
      unread.push(value);
      continue;
    }
    const binding = fields.takeAny(shared.legacy ? LEGACY_BINDING_KEYS : BINDING_KEYS, asText);
    const assumed = shared.legacy ? undefined : { value: '1.0', patch: 0, path };
    endpoints.push({
      ...endpointAt(url, binding, takeProtocol(fields) ?? shared.protocol ?? assumed),
      tenant: fields.take('tenant', asText)?.value ?? '',
      legacy: shared.legacy,
      lifecycle: readLifecycle(fields),
      details: fields.details(),
    });
  }
  card.keep(`${name} with no url`, { value: unread, path: list.path });
  return endpoints;
}

function readProtocols(card: Fields): Card['protocols'] {
  const list = card.take('protocols', (value) =>
    Array.isArray(value) && value.every((item) => typeof item === 'string') ? value : undefined,
  );
  const path = list?.path ?? [];
  const named = list?.value.map((name, index): [string, Path] => [name.trim().toLowerCase(), [...path, index]]);
  return { value: new Map(named), path };
}

export const ENDPOINT_FIELDS = [
  'url',
  'preferredTransport',
  'protocolVersion',
  'supportedInterfaces',
  'additionalInterfaces',
  'wellKnown',
  'protocols',
];

export function readEndpoints(card: Fields): Pick<Card, 'endpoints' | 'protocols'> {
  const protocol = takeProtocol(card);
  const url = card.take('url', asText);
  const binding = card.take('preferredTransport', asText);
  const wellKnown = card.takeAny(['wellKnown'], asText);
  const endpoints = [
    ...readInterfaces(card, 'supportedInterfaces', { protocol: url ? undefined : protocol, legacy: false }),
    ...(url ? [endpointAt(url, binding, protocol)] : []),
    ...readInterfaces(card, 'additionalInterfaces', { protocol, legacy: true }),
    ...(wellKnown ? [{ ...endpointAt(wellKnown), binding: WELL_KNOWN, legacy: false }] : []),
  ];
  if (protocol && !endpoints.some((endpoint) => endpoint.protocol === protocol)) {
    card.keep('protocolVersion', { value: `${protocol.value}.${protocol.patch}`, path: protocol.path });
  }
  return { endpoints, protocols: readProtocols(card) };
}
