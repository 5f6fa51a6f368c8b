// Security schemes that clients do not read as they are meant.
import { memo } from '../../../util/collections.js';
import { isObject, type Json, type JsonObject, valueAt } from '../../../util/json.js';
import { quote, quoteJson, quoteList } from '../../../util/quote.js';
import type { Card, Flow, Scheme, Usage } from '../model.js';
import { FLOW_NAMES, kindOf, WRAPPERS } from '../read/schemes.js';
import { type Client, type Generation, type Misreading, perCard } from './client.js';

const TYPES = new Map([
  ['apiKey', 'apiKey'],
  ['oauth2', 'oauth2'],
  ['openIdConnect', 'openIdConnect'],
  ['mtls', 'mutualTLS'],
]);
const HTTP_SCHEMES = ['bearer', 'basic', 'digest'];

function given(usage: Usage, ...names: string[]): JsonObject {
  const fields: JsonObject = {};
  for (const name of names) {
    const value = usage.get(name)?.value;
    if (value) fields[name] = value;
  }
  return fields;
}

function flowFields({ usage, pkce, scopes }: Flow, generation: Generation): JsonObject {
  const fields = given(usage, ...usage.keys());
  if (pkce && generation === '1.x') fields.pkceRequired = true;
  if (scopes.size > 0) fields.scopes = Object.fromEntries(Array.from(scopes, ([scope, { value }]) => [scope, value]));
  return fields;
}

function flowsOf({ flows }: Scheme, generation: Generation): JsonObject {
  const unnamed = flows.size === 1 ? flows.get('') : undefined;
  const named: [string, Flow][] = unnamed
    ? [[unnamed.usage.has('authorizationUrl') ? 'authorizationCode' : 'clientCredentials', unnamed]]
    : [...flows].filter(([name]) => name !== '');
  return Object.fromEntries(named.map(([name, flow]) => [name, flowFields(flow, generation)]));
}

/** What a client must find in a scheme to use it. */
function fieldsOf(scheme: Scheme, generation: Generation): JsonObject {
  const { kind, usage } = scheme;
  if (kind === 'oauth2')
    return {
      ...given(usage, 'oauth2MetadataUrl'),
      ...(scheme.flows.size > 0 && { flows: flowsOf(scheme, generation) }),
    };
  if (kind === 'openIdConnect') return given(usage, 'openIdConnectUrl');
  if (kind !== 'apiKey') return kind === 'mtls' ? {} : { scheme: kind };
  const place = usage.get('location')?.value.toLowerCase();
  return { ...(place && { [generation === '1.x' ? 'location' : 'in']: place }), ...given(usage, 'name') };
}

function holds(written: Json | undefined, fields: JsonObject, field: Client['field']): boolean {
  return Object.keys(fields).every((key) => {
    const value = fields[key];
    const found = field(written, key);
    if (!isObject(value)) return found === value;
    if (!isObject(found)) return false;
    return key === 'scopes'
      ? Object.keys(value).every((scope) => Object.hasOwn(found, scope))
      : holds(found, value, field);
  });
}

function adviceOn(scheme: Scheme, written: Json | undefined, generation: Generation): string {
  const name = quote(scheme.label);
  const isHttp = HTTP_SCHEMES.includes(scheme.kind) || typeof valueAt(written, ['scheme']) === 'string';
  const [wrapper, type] = WRAPPERS.find(([, each]) => each === (TYPES.get(scheme.kind) ?? (isHttp && 'http'))) ?? [];
  const fields = fieldsOf(scheme, generation);
  if (generation === '0.x') return `Give ${name} the fields of ${quoteJson({ type: type ?? 'http', ...fields }, 400)}`;
  if (!wrapper) return `Put the fields of ${name} inside one of ${quoteList(WRAPPERS.map(([each]) => each))}`;
  const split = scheme.flows.size > 1 ? ', with a scheme of its own for each flow' : '';
  return `Write ${name} as ${quoteJson({ [wrapper]: fields }, 400)}${split}`;
}

type SchemeFault = Pick<Misreading, 'outcome' | 'told'> & { fix?: string };

function faultOf(scheme: Scheme, written: Json | undefined, { generation, field }: Client): SchemeFault | undefined {
  if (written === undefined) return { outcome: 'do not find it under `securitySchemes`' };
  const wrapped = WRAPPERS.filter(([wrapper]) => field(written, wrapper) !== undefined);
  const [wrapper = '', wrappedType] = wrapped[0] ?? [];
  const [type, body] =
    generation === '1.x' ? [wrappedType, field(written, wrapper)] : [field(written, 'type'), written];
  if (type === undefined) {
    // With neither form, a 0.x scheme is told that it lacks its `type`.
    const told = generation === '1.x' || wrapped.length > 0 ? 'error' : undefined;
    return {
      outcome: `find no ${generation === '1.x' ? 'wrapper' : '`type`'} in it, so they see an empty scheme`,
      told,
    };
  }
  const writtenFlows = field(body, 'flows');
  const flows = FLOW_NAMES.filter((flow) => field(writtenFlows, flow) !== undefined);
  const choices = wrapped.length > 1 ? wrapped.map(([each]) => each) : flows;
  if (generation === '1.x' && choices.length > 1) {
    const fix = `Declare a scheme of its own for each of ${quoteList(choices)}`;
    return { outcome: `allow only one of ${quoteList(choices)} in it`, told: 'error', fix };
  }
  const sound =
    type === 'http'
      ? kindOf(String(field(body, 'scheme') ?? type)) === scheme.kind
      : type === TYPES.get(scheme.kind) && holds(body, fieldsOf(scheme, generation), field);
  if (sound) return undefined;
  const hasBothForms = wrapped.length > 0 && field(written, 'type') !== undefined;
  return { outcome: 'do not read all of it as it is meant', told: hasBothForms ? 'error' : undefined };
}

const kindsIn = perCard(
  ({ authentication }) =>
    new Map(authentication.schemes.filter(({ named }) => named).map(({ label, kind }) => [label, kind])),
);

function* findMisreadings({ authentication }: Card, client: Client): Iterable<Misreading> {
  const { generation, read } = client;
  const declared = read(['securitySchemes']);
  for (const scheme of authentication.schemes) {
    const { label, kind, named, path } = scheme;
    const written = valueAt(declared, [label]);
    const fault = named && faultOf(scheme, written, client);
    if (!fault) continue;
    yield {
      ...fault,
      generation,
      subject: `scheme ${label}`,
      label: `scheme ${quote(label)}`,
      at: path,
      fix:
        fault.fix ??
        (written === undefined ? 'Write the key as `securitySchemes`' : adviceOn(scheme, written, generation)),
      isIn: (other) => kindsIn(other).get(label) === kind,
    };
  }
}

const known = { '0.x': new WeakMap<object, Misreading[]>(), '1.x': new WeakMap<object, Misreading[]>() };

/** Found once for all the cards that share what was read of their authentication. */
export const schemeMisreadings = (card: Card, client: Client): Misreading[] =>
  memo(known[client.generation], card.written.authentication, () => [...findMisreadings(card, client)]);
