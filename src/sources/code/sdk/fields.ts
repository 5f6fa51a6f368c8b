// The fields of A2A's objects, and how the SDKs spell them.
import { FLOW_NAMES } from '../../../core/card/read/schemes.js';

export type A2aType =
  | 'card'
  | 'skill'
  | 'capabilities'
  | 'provider'
  | 'interface'
  | 'extension'
  | 'signature'
  | 'authentication'
  | 'scheme'
  | 'flows'
  | 'flow'
  | 'requirement'
  | 'scopes';

/** `free` is whatever the author writes, with its keys as they are. */
export type FieldShape = A2aType | 'text' | 'address' | 'flag' | 'free' | { list: FieldShape } | { map: FieldShape };

const TEXTS: FieldShape = { list: 'text' };
const REQUIREMENTS: FieldShape = { list: 'requirement' };

export const SCHEME_WRAPPERS = {
  apiKeySecurityScheme: 'apiKey',
  httpAuthSecurityScheme: 'http',
  oauth2SecurityScheme: 'oauth2',
  openIdConnectSecurityScheme: 'openIdConnect',
  mtlsSecurityScheme: 'mutualTLS',
};

const shapes = (fields: Record<string, FieldShape>) => new Map(Object.entries(fields));
const each = (keys: string[], shape: FieldShape) => Object.fromEntries(keys.map((key) => [key, shape]));

export const FIELDS: Record<A2aType, Map<string, FieldShape>> = {
  card: shapes({
    ...each(['name', 'description', 'version', 'protocolVersion', 'preferredTransport'], 'text'),
    ...each(['url', 'documentationUrl', 'iconUrl'], 'address'),
    ...each(['supportedInterfaces', 'additionalInterfaces'], { list: 'interface' }),
    ...each(['defaultInputModes', 'defaultOutputModes'], TEXTS),
    ...each(['security', 'securityRequirements'], REQUIREMENTS),
    provider: 'provider',
    capabilities: 'capabilities',
    skills: { list: 'skill' },
    securitySchemes: { map: 'scheme' },
    authentication: 'authentication',
    supportsAuthenticatedExtendedCard: 'flag',
    signatures: { list: 'signature' },
  }),
  skill: shapes({
    ...each(['id', 'name', 'description'], 'text'),
    ...each(['tags', 'examples', 'inputModes', 'outputModes'], TEXTS),
    ...each(['security', 'securityRequirements'], REQUIREMENTS),
    ...each(['inputSchema', 'outputSchema'], 'free'),
  }),
  capabilities: shapes({
    ...each(['streaming', 'pushNotifications', 'stateTransitionHistory', 'extendedAgentCard'], 'flag'),
    extensions: { list: 'extension' },
  }),
  provider: shapes({ organization: 'text', url: 'address' }),
  interface: shapes({ url: 'address', ...each(['transport', 'protocolBinding', 'protocolVersion', 'tenant'], 'text') }),
  extension: shapes({ uri: 'text', description: 'text', required: 'flag', params: 'free' }),
  signature: shapes({ protected: 'text', signature: 'text', header: 'free' }),
  authentication: shapes({ schemes: TEXTS, credentials: 'text' }),
  scheme: shapes({
    ...each(['type', 'description', 'name', 'in', 'location', 'scheme', 'bearerFormat'], 'text'),
    ...each(['openIdConnectUrl', 'oauth2MetadataUrl'], 'address'),
    ...each(Object.keys(SCHEME_WRAPPERS), 'scheme'),
    flows: 'flows',
  }),
  flows: shapes(each(FLOW_NAMES, 'flow')),
  flow: shapes({
    ...each(['authorizationUrl', 'deviceAuthorizationUrl', 'tokenUrl', 'refreshUrl'], 'address'),
    scopes: { map: 'text' },
    pkceRequired: 'flag',
  }),
  requirement: shapes({ schemes: { map: 'scopes' } }),
  scopes: shapes({ list: TEXTS }),
};

const ALL_FIELDS = Object.values(FIELDS).flatMap((fields) => [...fields]);

const SPELLINGS = new Map([
  ...ALL_FIELDS.map(([key]): [string, string] => [key.toLowerCase(), key]),
  ['org', 'organization'],
  ['keylocation', 'in'],
]);

const LISTS = new Set(
  ALL_FIELDS.filter(([key, shape]) => typeof shape === 'object' && 'list' in shape && key !== 'schemes').map(
    ([key]) => key,
  ),
);

export const isListField = (key: string): boolean => LISTS.has(key);

/** `default_input_modes` and `DocumentationURL` as A2A's JSON spells them. Undefined for any other field. */
export const knownKeyOf = (name: string): string | undefined => SPELLINGS.get(name.replaceAll('_', '').toLowerCase());

export const jsonKeyOf = (name: string): string =>
  knownKeyOf(name) ?? name.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase());
