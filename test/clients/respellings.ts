// Cards, and edits that people make while they mean the same thing. Some are harmless and some are not.
import { cards, ENDPOINT, TOKEN_URL } from '../support/cards.js';

const set = Object.assign;
const OPEN_ID = { openIdConnectUrl: `${TOKEN_URL}/discovery` };

function v03() {
  const card = set(cards.v03(), { preferredTransport: 'JSONRPC', supportsAuthenticatedExtendedCard: true });
  set(card.capabilities, { pushNotifications: true });
  set(card.securitySchemes, { jwt: { type: 'http', scheme: 'bearer' }, sso: { type: 'openIdConnect', ...OPEN_ID } });
  card.additionalInterfaces.push({ url: 'parcels.shop.internal:443', transport: 'GRPC' });
  card.skills[0].security = [{ login: ['ship'] }];
  return card;
}

function v10() {
  const card = cards.v10();
  set(card.capabilities, { pushNotifications: true, extendedAgentCard: true });
  set(card.securitySchemes, {
    jwt: { httpAuthSecurityScheme: { scheme: 'bearer' } },
    sso: { openIdConnectSecurityScheme: { ...OPEN_ID } },
  });
  card.supportedInterfaces.push({ url: 'parcels.shop.internal:443', protocolBinding: 'GRPC', protocolVersion: '1.0' });
  card.skills[0].securityRequirements = [{ schemes: { login: { list: ['ship'] } } }];
  return card;
}

function both() {
  const [old, card] = [v03(), v10()];
  for (const [name, scheme] of Object.entries(old.securitySchemes)) set(card.securitySchemes[name], scheme);
  set(card.skills[0], old.skills[0]);
  card.supportedInterfaces.unshift({ url: `${ENDPOINT}/v0`, protocolBinding: 'JSONRPC', protocolVersion: '0.3' });
  return { ...old, ...card, url: `${ENDPOINT}/v0` };
}

function open(make) {
  const card = make();
  for (const holder of [card, ...card.skills])
    for (const key of ['security', 'securityRequirements', 'securitySchemes']) delete holder[key];
  return card;
}

/** Each card, with the generations of clients that it is for. */
export const SOUND_CARDS = [
  [v03, ['0.x']],
  [v10, ['1.x']],
  [both, ['0.x', '1.x']],
  [() => open(v03), ['0.x']],
  [() => open(v10), ['1.x']],
  [() => open(both), ['0.x', '1.x']],
];

const WRAPPERS = {
  apiKey: 'apiKeySecurityScheme',
  http: 'httpAuthSecurityScheme',
  oauth2: 'oauth2SecurityScheme',
  openIdConnect: 'openIdConnectSecurityScheme',
};
const OTHER_KEYS = {
  security: 'securityRequirements',
  securityRequirements: 'security',
  transport: 'protocolBinding',
  protocolBinding: 'transport',
  in: 'location',
  location: 'in',
  name: 'headerName',
  openIdConnectUrl: 'discoveryUrl',
  supportsAuthenticatedExtendedCard: 'supportsExtendedAgentCard',
};
const OTHER_WORDS = {
  JSONRPC: ['JSON-RPC', 'jsonrpc', '', 'JSONRPC '],
  'HTTP+JSON': ['REST', 'http+json', 'HTTP_JSON'],
  GRPC: ['gRPC'],
  '1.0': ['1.0.0', 'v1.0', 1],
  '0.3': ['0.3.0'],
  apiKey: ['api_key', 'APIKey'],
  oauth2: ['OAuth2', 'oauth'],
  openIdConnect: ['oidc'],
  header: ['Header'],
  bearer: ['Bearer'],
  'X-Parcel-Key': ['x-parcel-key'],
  true: ['true', 'True'],
  [ENDPOINT]: ['HTTPS://Parcels.shop.internal:443/a2a'],
};

const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
const renamed = (object, from, to) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key === from ? to : key, value]));

function otherSchemes({ type, ...fields }) {
  if (Object.hasOwn(WRAPPERS, type)) return [{ [WRAPPERS[type]]: renamed(fields, 'in', 'location') }, fields];
  const [flat, wrapper] = Object.entries(WRAPPERS).find(([, name]) => name in fields) ?? [];
  if (!wrapper) return [];
  const inner = renamed(fields[wrapper], 'location', 'in');
  return [{ type: flat, ...inner }, { type: flat, ...inner, ...fields }, fields[wrapper]];
}

const otherRequirement = (requirement) =>
  isObject(requirement.schemes)
    ? mapValues(requirement.schemes, ({ list = [] }) => list)
    : { schemes: mapValues(requirement, (list) => ({ list })) };

/** Every edit of one place of the card, each a function that makes it. */
export function respellings(card) {
  const edits = [];
  const visit = (holder, parentKey) => {
    for (const [key, value] of Object.entries(holder)) {
      const put = (other) => edits.push(() => set(holder, { [key]: other }));
      const move = (to, other = value) => edits.push(() => delete holder[key] && set(holder, { [to]: other }));
      const snake = key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
      if (Array.isArray(holder)) edits.push(() => holder.push(structuredClone(value)));
      else edits.push(() => delete holder[key]);
      if (snake !== key) move(snake);
      if (OTHER_KEYS[key] && !holder[OTHER_KEYS[key]]) move(OTHER_KEYS[key]);
      if (typeof value !== 'object') for (const other of OTHER_WORDS[value] ?? []) put(other);
      if (Array.isArray(value) && value.length === 1) put(value[0]);
      if (Array.isArray(value) && value.length > 1) put(value.toReversed());
      if (parentKey === 'securitySchemes') for (const other of otherSchemes(value)) put(other);
      if (/^security(Requirements)?$/.test(key) && Array.isArray(value)) {
        put(value.map(otherRequirement));
        move(OTHER_KEYS[key], value.map(otherRequirement));
        put(value.slice(1));
      }
      if (key === 'list') edits.push(() => set(holder, { list: String(value) }));
      if (key === 'extensions' && Array.isArray(value)) put(value.map((extension) => extension.uri ?? extension));
      if (key === 'uri') edits.push(() => set(holder, { required: 'false' }));
      if (key === 'capabilities' && isObject(value)) {
        const { extendedAgentCard, ...rest } = value;
        if (extendedAgentCard)
          edits.push(() => set(card, { capabilities: rest, supportsAuthenticatedExtendedCard: true }));
        else edits.push(() => delete card.supportsAuthenticatedExtendedCard && set(value, { extendedAgentCard: true }));
      }
      if (key === 'skills' && Array.isArray(value)) put(Object.fromEntries(value.map((skill) => [skill.id, skill])));
      if (typeof value === 'object' && value !== null) visit(value, key);
    }
  };
  visit(card, '');
  return edits;
}
