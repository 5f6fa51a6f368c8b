// Whether a field outside the signature can change what a client does: where it goes, how it logs in, what it sends.
import type { Card, SecurityRequirement } from '../../core/card/model.js';
import { readCard } from '../../core/card/read/card.js';
import { camelCase } from '../../core/card/read/fields.js';
import { signatureOf } from '../../core/card/read/requirements.js';
import { once } from '../../util/collections.js';
import { isObject, type Json, type JsonObject, type Path, sameJson, valueAt } from '../../util/json.js';

const words = (text: string): Set<string> => new Set(text.split(' '));

const LOGIN = words('securitySchemes authentication auth');
const REQUIREMENTS = words('security securityRequirements');
const LEGACY_INTERFACES = words('url preferredTransport protocolVersion additionalInterfaces');
const EXTENDED_CARD = words('supportsAuthenticatedExtendedCard supportsExtendedAgentCard');
const MODES = words('defaultInputModes defaultOutputModes inputModes outputModes');
const INTERFACE_FIELDS = words('url protocolBinding transport protocolVersion tenant');
const CAPABILITY_FIELDS = words('streaming pushNotifications extendedAgentCard extensions');

/** Each text in a value, with its key: `tokenUrl=https://…`. 0.3 says `in` where 1.0 says `location`. */
function textsIn(value: Json | undefined, key: string): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => textsIn(item, key));
  if (isObject(value)) return Object.entries(value).flatMap(([name, member]) => textsIn(member, camelCase(name)));
  return key === 'type' || key === 'description' ? [] : [`${key === 'in' ? 'location' : key}=${value}`];
}

const waysIn = (requirements: SecurityRequirement[] = []): string[] =>
  [...new Set(requirements.map(signatureOf))].sort();

const routesOf = ({ endpoints }: Card): string[] =>
  endpoints.map(({ binding, address, protocol }) => `${binding} ${address.key} ${protocol?.value ?? ''}`);

/** A server for two versions repeats signed fields in the spelling of 0.3, and a faithful repeat steers nobody. */
export function steeringTest(card: JsonObject, content: JsonObject): (path: Path) => boolean {
  const [served, signed] = [readCard(card), readCard(content)];
  const skillsByIndex = [served, signed].map(
    ({ skills }) => new Map([...skills.values()].map((skill) => [skill.path[1], skill])),
  );
  const addsRoute = once(() => {
    // A top-level `url` may state no version.
    const known = new Set(routesOf(signed).flatMap((route) => [route, route.replace(/\S*$/, '')]));
    return routesOf(served).some((route) => !known.has(route));
  });

  return (path) => {
    const [top = '', second = '', third = ''] = path.map((segment) => camelCase(String(segment)));
    if (top === 'skills') {
      if (!REQUIREMENTS.has(third)) return path.length < 3 || third === 'id' || MODES.has(third);
      const [now, vouched] = skillsByIndex.map((skills) => waysIn(skills.get(path[1])?.requirements?.value));
      return !sameJson(now, vouched);
    }
    if (LOGIN.has(top)) {
      const scheme = path.length > 2 ? valueAt(content, [top, path[1] ?? '']) : undefined;
      const known = new Set(textsIn(scheme ?? {}, ''));
      return !scheme || textsIn(valueAt(card, path), camelCase(String(path.at(-1)))).some((text) => !known.has(text));
    }
    if (REQUIREMENTS.has(top))
      return !sameJson(waysIn(served.authentication.requirements), waysIn(signed.authentication.requirements));
    if (LEGACY_INTERFACES.has(top)) return addsRoute();
    if (EXTENDED_CARD.has(top)) return !signed.flags.get('extendedAgentCard')?.value;
    if (top === 'supportedInterfaces') return path.length < 3 || INTERFACE_FIELDS.has(third);
    // An extension's `params` lose only their empty values.
    if (top === 'capabilities') return path.length < 2 || (CAPABILITY_FIELDS.has(second) && !path.includes('params'));
    return MODES.has(top);
  };
}
