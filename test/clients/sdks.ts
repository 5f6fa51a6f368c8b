// What the two official JavaScript SDKs make of a card's text. No request leaves the process.
import { SecurityRequirement, SecurityScheme } from '@a2a-js/sdk';
import * as sdk1 from '@a2a-js/sdk/client';
import * as sdk03 from 'a2a-sdk-0.3/client';

const BINDINGS = ['JSONRPC', 'HTTP+JSON', 'GRPC'];
const listOf = (value) => (Array.isArray(value) ? value : []);
const withoutRepeats = (_key, value) =>
  Array.isArray(value) && typeof value[1] === 'string' ? [...new Set(value)] : value;
const distinct = (list) => [...new Set(listOf(list).map((item) => JSON.stringify(item, withoutRepeats)))];
const unordered = (list) => distinct(list).sort();
const sameAddress = (url) => (url.includes('://') ? new URL(url).href : url);

const resolve = (sdk, text) =>
  new sdk.DefaultAgentCardResolver({ fetchImpl: async () => new Response(text) }).resolve('http://127.0.0.1/');

/** The binding and address that a client picks: one that speaks all bindings, and one for each alone. */
const picks = (sdk, card) =>
  Promise.all(
    [BINDINGS, ...BINDINGS.map((binding) => [binding])].map(async (spoken) => {
      let picked = 'nothing';
      const transports = spoken.map((protocolName) => ({
        protocolName,
        async create(url) {
          picked = `${protocolName} ${sameAddress(url)}`;
          return {};
        },
      }));
      const factory = new sdk.ClientFactory({ transports, cardResolver: { resolve: async () => card } });
      await factory.createFromUrl('').catch(() => undefined);
      return picked;
    }),
  );

const flowOf = ({ tokenUrl, authorizationUrl, scopes, pkceRequired }) => ({
  tokenUrl,
  authorizationUrl,
  pkceRequired,
  scopes: Object.keys(scopes ?? {}),
});

// Header names and HTTP schemes are the same in any letter case.
const usageOf = (scheme) => [scheme.name?.toLowerCase(), scheme.scheme?.toLowerCase?.(), scheme.openIdConnectUrl];

const offers = (card, requirementsOf) => ({
  streaming: Boolean(card.capabilities?.streaming),
  push: Boolean(card.capabilities?.pushNotifications),
  extensions: distinct(listOf(card.capabilities?.extensions).map(({ uri, required }) => [uri, Boolean(required)])),
  modes: [card.defaultInputModes, card.defaultOutputModes].map(distinct),
  requirements: requirementsOf(card),
  skills: listOf(card.skills).map((skill) => [skill.id, distinct(skill.outputModes), requirementsOf(skill)]),
});

const schemesOf = (card, read) =>
  Object.entries(card.securitySchemes ?? {}).map(([name, scheme]) => [name, read(scheme)]);

async function readBy1(text) {
  const card = await resolve(sdk1, text);
  // The resolver leaves a card with no wrapped scheme as it came, so its schemes are decoded here.
  const requirementsOf = (holder) => unordered(listOf(holder.securityRequirements).map(SecurityRequirement.fromJSON));
  const schemes = schemesOf(card, (written) => {
    const { $case, value = {} } = written.scheme?.$case
      ? written.scheme
      : (SecurityScheme.fromJSON(written).scheme ?? {});
    const flow = value.flows?.flow;
    return [$case, value.location, ...usageOf(value), flow?.$case, flow && flowOf(flow.value)];
  });
  const extended = Boolean(card.capabilities?.extendedAgentCard);
  return { picks: await picks(sdk1, card), extended, schemes, ...offers(card, requirementsOf) };
}

async function readBy03(text) {
  const card = await resolve(sdk03, text).catch(() => undefined);
  if (!card) return 'refused';
  const schemes = schemesOf(card, (scheme) => [
    scheme.type,
    scheme.in,
    ...usageOf(scheme),
    Object.entries(scheme.flows ?? {}).map(([name, flow]) => [name, flowOf(flow)]),
  ]);
  const extended = Boolean(card.supportsAuthenticatedExtendedCard);
  const requirementsOf = (holder) => unordered(listOf(holder.security));
  return { picks: await picks(sdk03, card), extended, schemes, ...offers(card, requirementsOf) };
}

export const SDKS = { '1.x': readBy1, '0.x': readBy03 };
