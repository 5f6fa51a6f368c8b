// The structure of each dialect, as JSON Schema. Unknown fields are allowed everywhere.
import Ajv from 'ajv';
import { standaloneModule } from '../standalone.mjs';

const text = { type: 'string' };
const flag = { type: 'boolean' };
const anyObject = { type: 'object' };
const list = (items) => ({ type: 'array', items });
const filled = (schema) => ({ ...schema, minItems: 1 });
const map = (values) => ({ type: 'object', additionalProperties: values });
const has = (key) => ({ type: 'object', required: [key] });
const texts = list(text);

const SHORTER_THAN_A_CALL = 50;
const definitions = [];

/** A reference to the one copy of a shape. ajv writes out the code for every copy, and each run has to parse it. */
function shared(schema) {
  const written = JSON.stringify(schema);
  if (written.length < SHORTER_THAN_A_CALL) return schema;
  if (!definitions.includes(written)) definitions.push(written);
  return { $ref: `parts#/definitions/${definitions.indexOf(written)}` };
}

/** An optional field may be null, as Python's SDK writes an absent one. */
const orNull = (schema) =>
  schema.type && !schema.enum
    ? { ...schema, type: [schema.type, 'null'].flat() }
    : { if: { type: 'null' }, else: schema };

function record(fields, required = []) {
  const properties = Object.entries(fields).map(([key, schema]) => [
    key,
    shared(required.includes(key) ? schema : orNull(schema)),
  ]);
  return { type: 'object', properties: Object.fromEntries(properties), required };
}

function flows(scopesRequired) {
  const urls = { authorizationUrl: text, deviceAuthorizationUrl: text, tokenUrl: text, refreshUrl: text };
  const flow = (...required) =>
    record({ ...urls, scopes: map(text), pkceRequired: flag }, scopesRequired ? [...required, 'scopes'] : required);
  return record({
    authorizationCode: flow('authorizationUrl', 'tokenUrl'),
    clientCredentials: flow('tokenUrl'),
    deviceCode: flow('deviceAuthorizationUrl', 'tokenUrl'),
    implicit: flow('authorizationUrl'),
    password: flow('tokenUrl'),
  });
}

const schemeOf = (fields, required) => record({ description: text, ...fields }, required);
const place = { enum: ['header', 'query', 'cookie'] };
const http = schemeOf({ scheme: text, bearerFormat: text }, ['scheme']);
const openId = schemeOf({ openIdConnectUrl: text }, ['openIdConnectUrl']);
const oauth = (scopesRequired) => schemeOf({ flows: flows(scopesRequired), oauth2MetadataUrl: text }, ['flows']);

const typedSchemes = {
  apiKey: schemeOf({ in: place, name: text }, ['in', 'name']),
  http,
  oauth2: oauth(true),
  openIdConnect: openId,
  mutualTLS: schemeOf({}),
};
const wrappedSchemes = {
  apiKeySecurityScheme: schemeOf({ location: place, name: text }, ['location', 'name']),
  httpAuthSecurityScheme: http,
  // The JSON form of a protobuf message leaves out an empty map.
  oauth2SecurityScheme: oauth(false),
  openIdConnectSecurityScheme: openId,
  mtlsSecurityScheme: schemeOf({}),
};

const scheme = {
  if: { anyOf: Object.keys(wrappedSchemes).map(has) },
  then: record(wrappedSchemes),
  else: {
    ...record({ type: { enum: Object.keys(typedSchemes) } }, ['type']),
    allOf: Object.entries(typedSchemes).map(([type, schema]) => ({
      if: { ...has('type'), properties: { type: { const: type } } },
      then: schema,
    })),
  },
};
const requirement = {
  if: record({ schemes: anyObject }, ['schemes']),
  then: record({ schemes: map(record({ list: texts })) }),
  else: map(texts),
};
const entries = list(
  record(
    {
      id: text,
      description: text,
      cost_hint: { type: ['string', 'number', 'object'] },
      latency_p99_ms: { type: 'number' },
    },
    ['id'],
  ),
);
const capabilities = {
  if: { type: 'array', contains: anyObject },
  then: shared(entries),
  else: record({
    streaming: flag,
    pushNotifications: flag,
    stateTransitionHistory: flag,
    extendedAgentCard: flag,
    extensions: list(record({ uri: text, description: text, required: flag, params: anyObject }, ['uri'])),
  }),
};

const requirements = { security: list(requirement), securityRequirements: list(requirement) };
const identity = { name: text, description: text, version: text };
const common = {
  ...identity,
  url: text,
  documentationUrl: text,
  iconUrl: text,
  protocolVersion: text,
  preferredTransport: text,
  additionalInterfaces: list(record({ url: text, transport: text }, ['url', 'transport'])),
  capabilities,
  defaultInputModes: texts,
  defaultOutputModes: texts,
  supportsAuthenticatedExtendedCard: flag,
  signatures: list(record({ protected: text, signature: text, header: anyObject }, ['protected', 'signature'])),
};
const skillFields = {
  id: text,
  name: text,
  description: text,
  tags: texts,
  examples: texts,
  inputModes: texts,
  outputModes: texts,
};
const provider = (...required) => record({ organization: text, url: text }, required);

const v01 = record(
  {
    ...common,
    provider: provider('organization'),
    authentication: record({ schemes: texts, credentials: { type: ['string', 'object'] } }, ['schemes']),
    skills: list(record(skillFields, ['id', 'name'])),
  },
  ['name', 'description', 'url', 'version', 'skills'],
);

const skill = (tags) => record({ ...skillFields, ...requirements, tags }, ['id', 'name', 'description', 'tags']);
const later = {
  ...common,
  ...requirements,
  provider: provider('organization', 'url'),
  securitySchemes: map(scheme),
};
const laterRequired = [
  'name',
  'description',
  'version',
  'capabilities',
  'defaultInputModes',
  'defaultOutputModes',
  'skills',
];

const v02 = record({ ...later, skills: list(skill(texts)) }, [...laterRequired, 'url']);
const v03 = record({ ...later, skills: list(skill(texts)) }, [...laterRequired, 'url', 'protocolVersion']);

const interfaceFields = { url: text, protocolBinding: text, protocolVersion: text, tenant: text };
const v10 = record(
  {
    ...later,
    supportedInterfaces: filled(list(record(interfaceFields, ['url', 'protocolBinding', 'protocolVersion']))),
    defaultInputModes: filled(texts),
    defaultOutputModes: filled(texts),
    skills: filled(list(skill(filled(texts)))),
  },
  [...laterRequired, 'supportedInterfaces'],
);

const capabilityList = record(
  {
    ...identity,
    capabilities: entries,
    well_known: text,
    auth: record({ scheme: { enum: ['none', 'bearer', 'oauth2', 'mtls'] }, token_url: text }, ['scheme']),
  },
  ['name', 'version', 'capabilities'],
);

const PARTS = { definitions: { ...definitions.map((written) => JSON.parse(written)) } };

/** The 0.3 dialect as one schema, for the benchmark's peer. */
export const CARD_SCHEMA = JSON.parse(JSON.stringify({ ...v03, ...PARTS }).replaceAll('"parts#', '"#'));

/** A module for each dialect, so that a run parses only the one that its card needs. */
const MODULES = {
  'card-0.1': v01,
  'card-0.2': v02,
  'card-0.3': v03,
  'card-1.0': v10,
  'card-list': capabilityList,
};

function moduleFor([name, schema]) {
  const ajv = new Ajv({
    allErrors: true,
    messages: false,
    strict: false,
    inlineRefs: false,
    code: { source: true },
  });
  ajv.addSchema(PARTS, 'parts').addSchema(schema, name);
  return standaloneModule(name, ajv, name);
}

export default () => Object.assign({}, ...Object.entries(MODULES).map(moduleFor));
