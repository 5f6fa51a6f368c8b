import { isObject, type Json } from '../../../util/json.js';
import type { Card, Located, Scheme, SecurityRequirement } from '../model.js';
import { asList, entriesOf, type FieldReader, type Fields } from './fields.js';
import { undeclaredScheme } from './schemes.js';

/** Reads the requirements of a card or a skill; undefined when it states none. */
export type RequirementReader = (fields: Fields) => Located<SecurityRequirement[]> | undefined;

/** Equal for two requirements that name the same schemes and scopes. */
export const signatureOf = ({ needs }: SecurityRequirement): string =>
  JSON.stringify([...needs].map(([{ label }, scopes]) => [label, scopes]).sort());

export const isNamed = ({ needs }: SecurityRequirement): boolean => [...needs.keys()].some(({ named }) => named);

export const asksForCredentials = ({ authentication }: Card): boolean =>
  authentication.requirements.some(({ needs }) => needs.size > 0);

function scopesOf(value: Json): string[] {
  const listed = isObject(value) ? (value.list ?? []) : value;
  const scopes = Array.isArray(listed) ? listed : [listed];
  return [...new Set(scopes.filter((scope) => typeof scope === 'string'))].sort();
}

/** The scheme names of one requirement, as 0.x or 1.0 writes it, or as a bare name. */
function namesIn({ value, path }: Located<Json>): [string, Located<Json>][] {
  if (typeof value === 'string') return [[value, { value: [], path }]];
  if (!isObject(value)) return [];
  return isObject(value.schemes) ? entriesOf(value.schemes, [...path, 'schemes']) : entriesOf(value, path);
}

/** Names that `declared` lacks are added to `undeclared`. */
export function requirementReader(declared: Scheme[], undeclared: Located<string>[]): RequirementReader {
  const byName = new Map<string, Scheme>();
  for (const scheme of declared) if (scheme.named) byName.set(scheme.label, scheme);
  const standIns = new Map<string, Scheme>();

  function readRequirement(entry: Located<Json>): SecurityRequirement {
    const needs: SecurityRequirement['needs'] = new Map();
    for (const [name, scopes] of namesIn(entry)) {
      const scheme = byName.get(name) ?? standIns.get(name) ?? undeclaredScheme(name, scopes.path);
      if (!byName.has(name)) {
        standIns.set(name, scheme);
        undeclared.push({ value: name, path: scopes.path });
      }
      if (scheme.kind !== 'none') needs.set(scheme, scopesOf(scopes.value));
    }
    return { needs, path: entry.path };
  }

  // Vendors use `security` for other things, so a lone object counts only when it names declared schemes.
  const asRequirements: FieldReader<SecurityRequirement[]> = (value, path) => {
    if (!Array.isArray(value) && !namesIn({ value, path }).some(([name]) => byName.has(name))) return undefined;
    return asList(value, path)
      .filter((entry) => entry.value !== null)
      .map(readRequirement);
  };

  return (fields) => {
    const legacy = fields.take('security', asRequirements);
    const current = fields.take('securityRequirements', asRequirements);
    const path = (legacy?.value.length ? legacy : current?.value.length ? current : undefined)?.path;
    return path && { value: [...(legacy?.value ?? []), ...(current?.value ?? [])], path };
  };
}
