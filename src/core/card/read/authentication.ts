import { isObject, type Json } from '../../../util/json.js';
import type { Authentication, Located, Scheme, SecurityRequirement } from '../model.js';
import { objectIn } from '../parse.js';
import { asList, asObject, entriesOf, type FieldReader, type Fields } from './fields.js';
import { requirementReader } from './requirements.js';
import { kindOf, readFlows, readScheme, readUsage } from './schemes.js';

function readSecuritySchemes(card: Fields): Located<Scheme[]> | undefined {
  return card.take('securitySchemes', (value, path) => {
    if (Array.isArray(value)) return asList(value, path).map((entry) => readScheme(card, entry));
    if (!isObject(value)) return undefined;
    const entries = entriesOf(value, path).filter(([, entry]) => entry.value !== null);
    return entries.map(([name, entry]) => readScheme(card, entry, name));
  });
}

/** The 0.1 schema allows only a string here, so objects are often written as JSON within one. */
const asCredentials: FieldReader<Record<string, Json>> = (value, path) =>
  asObject(typeof value === 'string' ? objectIn(value, 'credentials') : value, path);

/** Fills in the schemes from an object that is keyed by their kind, or is flat and shared. */
function addUsage(schemes: Scheme[], source: Fields): void {
  const keys = new Map(source.keys().map((key) => [kindOf(key), key]));
  for (const scheme of schemes) {
    const own = source.takeKey(keys.get(scheme.kind) ?? scheme.kind, asObject);
    const fields = own ? source.child(own.value, own.path) : source;
    // In a shared object a header belongs to the API key, and a token URL to OAuth.
    const takes = (kind: string): boolean => Boolean(own) || schemes.length === 1 || scheme.kind === kind;
    if (takes('apiKey')) scheme.usage = new Map([...readUsage(scheme.kind, fields), ...scheme.usage]);
    if (takes('oauth2')) scheme.flows = new Map([...readFlows(fields), ...scheme.flows]);
    if (own) source.absorb(scheme.kind, fields);
  }
}

function readBlock(card: Fields, key: string, { value, path }: Located<Json>): Scheme[] | undefined {
  if (Array.isArray(value) || typeof value === 'string')
    return asList(value, path).map((entry) => readScheme(card, entry));
  if (!isObject(value)) return undefined;
  const block = card.child(value, path);
  const listed = block.take('schemes', (list, at) => (isObject(list) ? undefined : asList(list, at)));
  if (!listed) return (value.scheme ?? value.type) ? [readScheme(card, { value, path })] : undefined;

  const schemes = listed.value.map((entry) => readScheme(card, entry));
  const credentials = block.take('credentials', asCredentials);
  if (credentials) {
    const fields = block.child(credentials.value, credentials.path);
    addUsage(schemes, fields);
    block.absorb('credentials', fields);
  }
  addUsage(schemes, block);
  card.absorb(key, block);
  return schemes;
}

const requirementThrough = (scheme: Scheme): SecurityRequirement => ({
  needs: new Map(scheme.kind === 'none' ? [] : [[scheme, []]]),
  path: scheme.path,
});

export const AUTHENTICATION_FIELDS = ['securitySchemes', 'security', 'securityRequirements', 'authentication', 'auth'];

/** A card in several dialects has the requirements of each. */
export function readAuthentication(card: Fields): Authentication {
  const declared = readSecuritySchemes(card);
  const undeclared: Located<string>[] = [];
  const required = requirementReader(declared?.value ?? [], undeclared)(card);
  const blocks = ['authentication', 'auth'].map((key) =>
    card.take(key, (value, path) => readBlock(card, key, { value, path })),
  );
  const alternatives = [...(blocks[0]?.value ?? []), ...(blocks[1]?.value ?? [])];
  return {
    schemes: [...(declared?.value ?? []), ...alternatives].filter(({ kind }) => kind !== 'none'),
    declared: declared?.value ?? [],
    requirements: [...(required?.value ?? []), ...alternatives.map(requirementThrough)],
    undeclared,
    path: (required ?? blocks.find(Boolean) ?? declared)?.path ?? [],
  };
}
