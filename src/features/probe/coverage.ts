import { camelCase } from '../../core/card/read/fields.js';
import { isObject, type Json, type JsonObject, type Path, sameJson, valueAt } from '../../util/json.js';

/** A2A's own fields that mean the same when absent as when empty or false, so that a signer may leave them out. */
const DEFAULTED = new Set(
  `name description version provider documentationUrl iconUrl supportedInterfaces additionalInterfaces tenant
  capabilities streaming pushNotifications stateTransitionHistory extendedAgentCard supportsAuthenticatedExtendedCard
  extensions required params defaultInputModes defaultOutputModes skills tags examples inputModes outputModes
  security securityRequirements securitySchemes list scopes refreshUrl pkceRequired bearerFormat oauth2MetadataUrl`.split(
    /\s+/,
  ),
);
/** Objects whose keys are the author's, where an entry says something even when its value is empty. */
const MAPS = new Set<unknown>(['securitySchemes', 'schemes', 'scopes', 'properties']);

function isDefault(field: string, value: Json): boolean {
  if (!DEFAULTED.has(field)) return false;
  if (field === 'capabilities' && isObject(value)) {
    return Object.entries(value).every(([key, member]) => isDefault(camelCase(key), member));
  }
  return typeof value === 'object' ? Object.keys(value ?? {}).length === 0 : value === '' || value === false;
}

/** The places where the served card says something that the signed content does not. */
export function uncoveredPaths(card: JsonObject, content: JsonObject): Path[] {
  const found: Path[] = [];
  function walk(served: Json, signed: Json | undefined, path: Path): void {
    if (Array.isArray(served) && Array.isArray(signed) && served.length === signed.length) {
      for (const [index, item] of served.entries()) walk(item, signed[index], [...path, index]);
    } else if (isObject(served) && isObject(signed)) {
      const freeForm = MAPS.has(path.at(-1)) || path.includes('params');
      for (const [key, value] of Object.entries(served)) {
        // The SDKs read snake_case keys, and sign them in camelCase.
        const field = Object.hasOwn(signed, key) || freeForm ? key : camelCase(key);
        const twin = valueAt(signed, [field]);
        if (twin !== undefined || freeForm || !isDefault(field, value)) walk(value, twin, [...path, key]);
      }
    } else if (!sameJson(served, signed)) found.push(path);
  }
  walk(card, content, []);
  return found;
}

const urlsOf = (interfaces: Json | undefined): string[] =>
  (Array.isArray(interfaces) ? interfaces : [])
    .map((entry) => valueAt(entry, ['url']))
    .filter((url) => typeof url === 'string');

const endpointsOf = (card: JsonObject): string[] =>
  Object.entries(card).flatMap(([key, value]) =>
    key === 'url' ? urlsOf([card]) : /^(supported|additional)Interfaces$/.test(camelCase(key)) ? urlsOf(value) : [],
  );

/** Served endpoints that contradict the signed ones. None when the signature says nothing of endpoints. */
export function unsignedEndpoints(card: JsonObject, content: JsonObject): string[] {
  const signed = new Set(endpointsOf(content));
  return signed.size === 0 ? [] : [...new Set(endpointsOf(card))].filter((url) => url !== '' && !signed.has(url));
}
