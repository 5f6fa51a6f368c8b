// The members of an object as they are served: under their JSON keys, and in the shape of the card's generation.
import { FLOW_NAMES } from '../../../core/card/read/schemes.js';
import { instanceFields } from '../evaluate/instances.js';
import { fieldOf } from '../evaluate/objects.js';
import { isNothing, scalar, stringIn } from '../evaluate/unknown.js';
import type { ClassValue, CodeValue, ObjectValue } from '../evaluate/values.js';
import { type A2aType, FIELDS, jsonKeyOf, knownKeyOf, SCHEME_WRAPPERS } from '../sdk/fields.js';

export type ServedMembers = Map<string, CodeValue>;

function lineageOf(owner: ClassValue): ClassValue[] {
  const lineage = new Set([owner]);
  for (const one of lineage) for (const base of one.bases ?? []) if (base.kind === 'class') lineage.add(base);
  return [...lineage];
}

/** With `isModel`, a plain object is one that an SDK has taken in, and so respelt. */
export function membersOf(object: ObjectValue, isModel: boolean): ServedMembers {
  const declared = new Map(
    object.class && instanceFields(lineageOf(object.class)).map(([{ name, jsonName }]) => [name, jsonName]),
  );
  const members: ServedMembers = new Map();
  for (const [name, { value }] of object.fields) {
    if (!value || isNothing(value) || value.kind === 'function') continue;
    const written = declared.get(name);
    const isPrivate =
      object.class &&
      (name.startsWith('_') || (object.at.file.language === 'go' && /^[a-z]/.test(name) && declared.has(name)));
    if (written === '-' || isPrivate) continue;
    const key = written ?? (object.type !== undefined ? jsonKeyOf(name) : (isModel && knownKeyOf(name)) || name);
    // A `oneof` of ts-proto is served under the name of its case.
    const chosen = value.kind === 'object' ? stringIn(fieldOf(value, '$case')) : undefined;
    const inner =
      chosen !== undefined && value.kind === 'object' ? (fieldOf(value, 'value') ?? fieldOf(value, chosen)) : undefined;
    members.set(chosen ?? key, inner ?? value);
  }
  return members;
}

/** An object that holds others, where the SDK's JSON has a level that its types do not. */
function wrapping(like: ObjectValue, entries: [string, CodeValue][]): ObjectValue {
  const fields = new Map(entries.map(([key, value]) => [key, { value, born: 0 }]));
  return { ...like, fields, rest: { value: undefined, born: 0 }, type: undefined, class: undefined };
}

function rename(members: ServedMembers, from: string, to: string): void {
  const value = members.get(from);
  if (value && !members.has(to) && members.delete(from)) members.set(to, value);
}

const wrapperOf = (type: string): keyof typeof SCHEME_WRAPPERS | undefined =>
  Object.keys(SCHEME_WRAPPERS).find(
    (key): key is keyof typeof SCHEME_WRAPPERS => key.toLowerCase() === type.toLowerCase().replace('mutualtls', 'mtls'),
  );

function schemeMembers(object: ObjectValue, members: ServedMembers, is1x: boolean, isWrapped: boolean): ServedMembers {
  const wrapper = wrapperOf(object.type ?? '');
  if (!wrapper) return members;
  if (is1x && !isWrapped) return new Map([[wrapper, object]]);
  if (is1x) {
    members.delete('type');
    rename(members, 'in', 'location');
    return members;
  }
  rename(members, 'location', 'in');
  return new Map([['type', scalar(SCHEME_WRAPPERS[wrapper], object.at)], ...members]);
}

function requirementMembers(object: ObjectValue, is1x: boolean, isModel: boolean): ServedMembers {
  const members = membersOf(object, false);
  if (!is1x || !isModel) return members;
  const schemes = members.get('schemes') ?? (object.type === undefined || object.type === '' ? object : undefined);
  if (schemes?.kind !== 'object' || schemes.rest.value) return members;
  const scopes = [...membersOf(schemes, false)].map(([name, value]): [string, CodeValue] => [
    name,
    value.kind === 'list' ? wrapping(schemes, [['list', value]]) : value,
  ]);
  return new Map([['schemes', wrapping(schemes, scopes)]]);
}

const RENAMED_IN_1X: Partial<Record<A2aType, [string, string]>> = {
  skill: ['security', 'securityRequirements'],
  interface: ['transport', 'protocolBinding'],
  capabilities: ['stateTransitionHistory', 'extendedAgentCard'],
};

export interface Serving {
  is1x: boolean;
  /** An SDK has taken the object in. */
  isModel: boolean;
  /** The key under which the object stands. */
  key: string | number | undefined;
}

export function servedMembers(object: ObjectValue, part: A2aType, { is1x, isModel, key }: Serving): ServedMembers {
  if (part === 'requirement') return requirementMembers(object, is1x, isModel);
  const members = membersOf(object, isModel);
  const root = members.get('root');
  if (part === 'scheme' && root?.kind === 'object' && root !== object && !fieldOf(root, 'root'))
    return servedMembers(root, part, { is1x, isModel, key });
  if (part === 'scheme')
    return schemeMembers(object, members, is1x, typeof key === 'string' && FIELDS.scheme.get(key) === 'scheme');
  const flow =
    part === 'flows' && FLOW_NAMES.find((name) => `${name}OAuthFlow`.toLowerCase() === object.type?.toLowerCase());
  if (flow) return new Map([[flow, object]]);
  const renamed = RENAMED_IN_1X[part];
  if (renamed && is1x && object.external && object.at.file.language === 'java') rename(members, ...renamed);
  return members;
}
