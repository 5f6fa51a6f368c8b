import { isObject, type Json, type Path } from '../../../util/json.js';
import type { Details, Flow, Located, Scheme, Usage } from '../model.js';
import {
  asFlag,
  asList,
  asObject,
  asText,
  camelCase,
  entriesOf,
  type FieldReader,
  type Fields,
  NO_DETAILS,
} from './fields.js';
import { readLifecycle, UNMARKED } from './lifecycle.js';

const KINDS = new Map([
  ['apikey', 'apiKey'],
  ['oauth', 'oauth2'],
  ['oauth20', 'oauth2'],
  ['oidc', 'openIdConnect'],
  ['openidconnect', 'openIdConnect'],
  ['mutualtls', 'mtls'],
  ['httpbearer', 'bearer'],
  ['public', 'none'],
  ['anonymous', 'none'],
  ['', 'none'],
]);

/** The wrappers of 1.0, with the 0.x `type` of each. */
export const WRAPPERS = Object.entries({
  apiKeySecurityScheme: 'apiKey',
  httpAuthSecurityScheme: 'http',
  oauth2SecurityScheme: 'oauth2',
  openIdConnectSecurityScheme: 'openIdConnect',
  mtlsSecurityScheme: 'mutualTLS',
});

/** In the order in which the JavaScript SDK looks for the one flow of a 1.0 scheme. */
export const FLOW_NAMES = ['authorizationCode', 'clientCredentials', 'implicit', 'password', 'deviceCode'];

type Spellings = [field: string, names: string[]][];

const schemeUsage = (...nameKeys: string[]): Spellings =>
  Object.entries({
    location: ['in', 'location'],
    name: ['headerName', 'header', ...nameKeys],
    openIdConnectUrl: ['openIdConnectUrl', 'discoveryUrl'],
    oauth2MetadataUrl: ['oauth2MetadataUrl'],
  });
const KEY_USAGE = schemeUsage('name');
/** Elsewhere `name` is a title, not the name of a header. */
const OTHER_USAGE = schemeUsage();
const FLOW_USAGE = Object.entries({
  authorizationUrl: ['authorizationUrl'],
  deviceAuthorizationUrl: ['deviceAuthorizationUrl'],
  tokenUrl: ['tokenUrl'],
  refreshUrl: ['refreshUrl'],
});

export function kindOf(written: string): string {
  const plain = written.toLowerCase().replace(/[\s._-]/g, '');
  return KINDS.get(plain) ?? plain;
}

function takeUsage(fields: Fields, names: Spellings): Usage {
  const usage: Usage = new Map();
  for (const [field, spellings] of names) {
    const found = fields.takeAny(spellings, asText);
    if (found?.value) usage.set(field, found);
  }
  return usage;
}

const asScopes: FieldReader<Details> = (value, path) => {
  if (isObject(value)) return new Map(entriesOf(value, path));
  const listed = asList(value, path).flatMap((item) =>
    typeof item.value === 'string'
      ? item.value.split(/\s+/).map((scope) => [scope, { value: '', path: item.path }] as const)
      : [],
  );
  return new Map(listed);
};

function readFlow(fields: Fields): Flow {
  return {
    usage: takeUsage(fields, FLOW_USAGE),
    pkce: fields.takeAny(['pkceRequired', 'pkce'], asFlag)?.value ?? false,
    scopes: fields.take('scopes', asScopes)?.value ?? NO_DETAILS,
    path: fields.path,
  };
}

export function readFlows(scheme: Fields): Scheme['flows'] {
  const flows: Scheme['flows'] = new Map();
  const unnamed = readFlow(scheme);
  if (unnamed.usage.size > 0 || unnamed.scopes.size > 0 || unnamed.pkce) flows.set('', unnamed);
  const named = scheme.takeObject('flows');
  if (!named) return flows;
  for (const key of named.keys()) {
    const found = named.takeKey(key, asObject);
    if (!found) continue;
    const fields = named.child(found.value, found.path);
    flows.set(camelCase(key), readFlow(fields));
    named.absorb(camelCase(key), fields);
  }
  scheme.absorb('flows', named);
  return flows;
}

export function readUsage(kind: string, fields: Fields): Usage {
  const usage = takeUsage(fields, kind === 'apiKey' ? KEY_USAGE : OTHER_USAGE);
  const name = usage.get('name');
  if (name && /^header/.test(String(name.path.at(-1))) && !usage.has('location')) {
    usage.set('location', { value: 'header', path: name.path });
  }
  if (kind !== 'apiKey' && name?.value.toLowerCase() === 'authorization') {
    usage.delete('name');
    usage.delete('location');
  }
  return usage;
}

/** The `type` that a scheme with none must have, by its fields. */
function impliedType(keys: string[]): string {
  const has = (name: string): boolean => keys.some((key) => camelCase(key) === name);
  if (has('scheme')) return 'http';
  if (has('flows')) return 'oauth2';
  if (has('openIdConnectUrl')) return 'openIdConnect';
  return has('in') || has('location') ? 'apiKey' : 'http';
}

function unwrap(outer: Fields): { type: string; fields: Fields } {
  for (const [wrapper, type] of WRAPPERS) {
    const fields = outer.takeObject(wrapper);
    if (fields) return { type, fields };
  }
  return { type: outer.take('type', asText)?.value ?? impliedType(outer.keys()), fields: outer };
}

/** One scheme in any dialect's shape: an OpenAPI object, a 1.0 wrapper, `{scheme}`, or just the name of its kind. */
export function readScheme(card: Fields, { value, path }: Located<Json>, name?: string): Scheme {
  const outer = card.child(isObject(value) ? value : { type: value }, path);
  const { type, fields } = unwrap(outer);
  const kind = kindOf(kindOf(type) === 'http' ? (fields.take('scheme', asText)?.value ?? type) : type);
  const usage = readUsage(kind, fields);
  const flows = readFlows(fields);
  if (fields !== outer && !outer.has('type'))
    for (const flow of FLOW_NAMES.flatMap((known) => flows.get(known) ?? []).slice(1)) flow.shadowed = true;
  fields.describe('description', 'bearerFormat');
  const inner = readLifecycle(fields);
  const lifecycle = inner === UNMARKED && fields !== outer ? readLifecycle(outer) : inner;
  if (fields !== outer) outer.absorb('', fields);
  return {
    label: name ?? kind,
    named: name !== undefined,
    kind,
    usage,
    flows,
    lifecycle,
    path,
    details: outer.details(),
  };
}

/** Stands in for a name that no scheme has, so that requirements can still be compared. */
export function undeclaredScheme(name: string, path: Path): Scheme {
  return {
    label: name,
    named: true,
    kind: 'undeclared',
    usage: new Map(),
    flows: new Map(),
    lifecycle: UNMARKED,
    path,
    details: NO_DETAILS,
  };
}
