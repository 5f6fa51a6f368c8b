import { isObject, type Json, type JsonObject } from '../../util/json.js';

export type Dialect = 'a2a-0.1' | 'a2a-0.2' | 'a2a-0.3' | 'a2a-1.0' | 'capability-list';

export function readProtocolVersion(value: Json | undefined): { value: string; patch: number } | undefined {
  const text = typeof value === 'number' ? value.toFixed(1) : value;
  const parts = typeof text === 'string' ? /^v?(\d+)(?:\.(\d+))?(?:\.(\d+))?(?:$|[-+])/i.exec(text.trim()) : null;
  return parts ? { value: `${Number(parts[1])}.${Number(parts[2] ?? 0)}`, patch: Number(parts[3] ?? 0) } : undefined;
}

export const listsSkills = (capabilities: Json | undefined): capabilities is Json[] =>
  Array.isArray(capabilities) && (capabilities.length === 0 || capabilities.some(isObject));

/** The dialect of all but `supportedInterfaces`. */
export function legacyDialectOf(card: JsonObject): Dialect {
  const version = readProtocolVersion(card.protocolVersion ?? card.protocol_version)?.value;
  if (listsSkills(card.capabilities) && (card.skills ?? null) === null) return 'capability-list';
  if (version === '0.3') return 'a2a-0.3';
  if (version === '0.2' || (card.securitySchemes ?? card.security_schemes)) return 'a2a-0.2';
  return 'a2a-0.1';
}

export const dialectOf = (card: JsonObject): Dialect =>
  (card.supportedInterfaces ?? card.supported_interfaces) ? 'a2a-1.0' : legacyDialectOf(card);
