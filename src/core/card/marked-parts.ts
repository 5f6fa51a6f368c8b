// Deprecation beyond a single skill: the endpoints, extensions and schemes with markers, and the card as a whole.
import type { Path } from '../../util/json.js';
import { quote } from '../../util/quote.js';
import type { Card, Endpoint, Extension, Lifecycle, Scheme } from './model.js';

/** An endpoint, extension or security scheme. */
export interface CardPart {
  kind: 'endpoint' | 'extension' | 'scheme';
  /** Plain text that tells it from the card's other parts: `https://a.dev/a2a JSONRPC 1.0`, a URI, a scheme's name. */
  name: string;
  /** For findings and waivers: the kind, then the name. */
  subject: string;
  /** For a sentence, already quoted: "scheme `key`". */
  label: string;
  lifecycle: Lifecycle;
  path: Path;
}

const part = (
  kind: CardPart['kind'],
  name: string,
  label: string,
  { lifecycle, path }: Pick<CardPart, 'lifecycle' | 'path'>,
): CardPart => ({ kind, name, subject: `${kind} ${name}`, label, lifecycle, path });

export const endpointName = ({ address, binding, tenant, protocol }: Endpoint): string =>
  [address.key, binding, tenant, protocol?.value].filter(Boolean).join(' ');

export const endpointPart = (endpoint: Endpoint): CardPart =>
  part(
    'endpoint',
    endpointName(endpoint),
    `endpoint ${quote(endpoint.address.written)} (${quote(endpoint.binding)})`,
    endpoint,
  );

export const extensionPart = (uri: string, extension: Extension): CardPart =>
  part('extension', uri, `extension ${quote(uri)}`, extension);

export const schemePart = (scheme: Scheme): CardPart =>
  part('scheme', scheme.label, `scheme ${quote(scheme.label)}`, scheme);

export const isMarked = ({ lifecycle }: { lifecycle: Lifecycle }): boolean =>
  lifecycle.deprecated || lifecycle.sunsetMarkers.length > 0;

/** Every endpoint, extension and scheme that is deprecated or has a sunset. */
export function markedParts({ endpoints, extensions, authentication }: Card): CardPart[] {
  const parts: CardPart[] = [];
  for (const endpoint of endpoints) if (isMarked(endpoint)) parts.push(endpointPart(endpoint));
  for (const [uri, extension] of extensions) if (isMarked(extension)) parts.push(extensionPart(uri, extension));
  for (const scheme of authentication.schemes) if (isMarked(scheme)) parts.push(schemePart(scheme));
  return parts;
}

/**
 * What a card has promised about its own deletion. With no sunset of its own, it is deprecated once all its skills are,
 * since SDKs keep no marker on the card itself. Its sunset is the latest that it or any deprecated skill gives.
 */
export function retirementOf({ lifecycle, skills }: Card): Lifecycle {
  const retiring = [...skills.values()].map((skill) => skill.lifecycle).filter(({ deprecated }) => deprecated);
  const bySkills = skills.size > 0 && retiring.length === skills.size;
  const dated = (lifecycle.deprecated && lifecycle.sunset) || (bySkills && retiring.every(({ sunset }) => sunset));
  if (!dated)
    return bySkills && !lifecycle.deprecated ? { ...lifecycle, deprecated: true, sunset: undefined } : lifecycle;
  let { sunset } = lifecycle;
  for (const skill of retiring) if ((skill.sunset?.value ?? '') > (sunset?.value ?? '')) sunset = skill.sunset;
  return { ...lifecycle, deprecated: true, sunset };
}
