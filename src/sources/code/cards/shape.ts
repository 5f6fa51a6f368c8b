// Which objects are cards at all.
import { groupBy } from '../../../util/collections.js';
import { optionsOf } from '../evaluate/merge.js';
import { stringIn } from '../evaluate/unknown.js';
import type { ObjectValue } from '../evaluate/values.js';
import { FIELDS, knownKeyOf } from '../sdk/fields.js';
import { membersOf } from './members.js';

/** Keys that a card has, and little else does. */
export const CARD_MARKS = [
  'protocolVersion',
  'supportedInterfaces',
  'preferredTransport',
  'defaultInputModes',
  'defaultOutputModes',
  'securitySchemes',
];

export const hasCardType = ({ type }: ObjectValue): boolean =>
  /^(?:A2[Aa])?[aA]gent_?Card(?:V\d+|Model|Response|Dto|DTO)?$|^A2[Aa]Card$/.test(type ?? '');

export function isCardLike(object: ObjectValue): boolean {
  if (object.isBuilder || object.isStandIn || /Builder$|Settings$|Config$|Options$|Properties$/.test(object.type ?? ''))
    return false;
  if (hasCardType(object) || object.uses.has('declared'))
    return object.fields.size > 0 || object.rest.value !== undefined;
  if (object.fields.size < 3 || (object.class && object.at.file.language !== 'go' && !/Card/.test(object.type ?? '')))
    return false;
  const keys = new Set([...object.fields.keys()].map(knownKeyOf));
  if (!keys.has('name') || !(keys.has('skills') || keys.has('capabilities'))) return false;
  const members = membersOf(object, true);
  // The properties of a JSON Schema have a card's keys too.
  const name = members.get('name');
  if (
    !name ||
    optionsOf(name).some(({ kind }) => kind === 'object' || kind === 'list') ||
    stringIn(members.get('skills')) !== undefined
  )
    return false;
  const capabilities = members.get('capabilities');
  const hasFlags =
    capabilities?.kind === 'object' &&
    ['streaming', 'pushNotifications'].some((flag) => membersOf(capabilities, true).has(flag));
  const marks = CARD_MARKS.filter((key) => keys.has(key)).length + Number(hasFlags);
  const isServed =
    object.uses.has('served') || (object.frame.isRoute && /card/i.test(object.frame.callee?.form.name ?? ''));
  if (isServed && (keys.has('url') || keys.has('description'))) return true;
  if (!keys.has('skills')) return marks > 1 || (marks > 0 && keys.has('url') && keys.has('version'));
  return (
    marks > 0 ||
    object.uses.has('named') ||
    ['url', 'version', 'capabilities'].filter((key) => keys.has(key)).length > 1
  );
}

const cardFieldCount = (object: ObjectValue): number =>
  [...membersOf(object, true).keys()].filter((key) => FIELDS.card.has(key)).length;

/** Drops a plain object that shares its very name with a fuller card: a factory's options, or a summary of that card. */
export function withoutParts(objects: ObjectValue[]): ObjectValue[] {
  const sharing = groupBy(objects, (object) => membersOf(object, true).get('name'));
  return objects.filter((object) => {
    if (hasCardType(object) || object.original) return true;
    const count = cardFieldCount(object);
    const isFuller = (other: ObjectValue) =>
      other.original !== object &&
      (cardFieldCount(other) > count || (hasCardType(other) && cardFieldCount(other) === count));
    const others = sharing.get(membersOf(object, true).get('name')) ?? [];
    return object.uses.has('served') ? true : !others.some((other) => isFuller(other) && sharesSkills(object, other));
  });
}

function sharesSkills(one: ObjectValue, other: ObjectValue): boolean {
  const [a, b] = [one, other].map((object) => membersOf(object, true).get('skills'));
  if (a?.kind !== 'list' || b?.kind !== 'list') return true;
  return a.content.value.length === b.content.value.length;
}
