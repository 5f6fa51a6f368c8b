// Dictionaries, models, and the accessors and builders that Java classes have or are given.
import { generatedBuilder, instanceFields } from '../evaluate/instances.js';
import { lineageOf } from '../evaluate/lineage.js';
import { addItems, entriesOf, flatMapItems, itemsOf, listOf, positional, tupleOf } from '../evaluate/lists.js';
import { readIndex, writeIndex } from '../evaluate/members.js';
import { makeList } from '../evaluate/merge.js';
import { blurObject, copyObject, deepCopy, fieldOf, makeObject, setField, spreadInto } from '../evaluate/objects.js';
import { contains, orElse } from '../evaluate/operators.js';
import type { Evaluation } from '../evaluate/run.js';
import { derived, isNothing, scalar, stringIn } from '../evaluate/unknown.js';
import type { CallArguments, ClassValue, CodeValue, ObjectValue } from '../evaluate/values.js';
import { isListField } from '../sdk/fields.js';
import { PARSES_MODEL } from '../sdk/types.js';
import type { Site } from '../syntax/source-file.js';
import { type LibraryCall, type LibraryMethod, table } from './call.js';
import { parseData, readFile } from './files.js';
import { kebabCase } from './settings.js';

type ObjectMethod = LibraryMethod<ObjectValue>;

export function updated({ run, values, named, more }: LibraryCall, target: ObjectValue, from = 0): ObjectValue {
  for (const source of [...values.slice(from), ...(more ? [more] : [])]) spreadInto(run, target, source);
  for (const [key, value] of named) setField(run, target, key, value);
  return target;
}

export const keysOf = ({ run, at }: LibraryCall, object: CodeValue) =>
  makeList(
    run.heap,
    entriesOf(object, at, (key) => key),
    at,
  );
export const valuesOf = ({ run, at }: LibraryCall, object: CodeValue) =>
  makeList(
    run.heap,
    entriesOf(object, at, (_, value) => value),
    at,
  );
export const pairsOf = ({ run, at }: LibraryCall, object: CodeValue) =>
  makeList(
    run.heap,
    entriesOf(object, at, (key, value) => tupleOf(run, [key, value], at)),
    at,
  );

const get: ObjectMethod = ({ run, at }, object, key, fallback) => {
  const value = key && readIndex(run, object, key, at);
  return value && fallback ? orElse(run, value, () => fallback, at, true) : value;
};

const put: ObjectMethod = ({ run, at }, object, key, value) => {
  if (key && value) writeIndex(run, object, key, value, at);
  return key && value && object;
};

const putIfAbsent: ObjectMethod = (call, object, key, fallback) => {
  const value = get(call, object, key, fallback);
  put(call, object, key, value);
  return value;
};

const remove: ObjectMethod = (call, object, key, fallback) => {
  const value = get(call, object, key, fallback);
  put(call, object, key, scalar(undefined, call.at));
  return value;
};

const forEach: ObjectMethod = ({ run, at }, object, callback) => {
  const valueFirst = at.file.language?.endsWith('script');
  const pairs = entriesOf(object, at, (key, value) => tupleOf(run, valueFirst ? [value, key] : [key, value], at));
  return (
    callback &&
    flatMapItems(run, pairs, at, (pair) => [
      { value: run.call(callback, positional(...itemsOf(run, pair, at).map(({ value }) => value)), at) },
    ])
  );
};

const copy: ObjectMethod = ({ run, at, named }, object) => {
  const made = named.has('deep') ? deepCopy(run, object, at) : copyObject(run, object, at);
  const update = named.get('update');
  if (update && made.kind === 'object') spreadInto(run, made, update);
  return made;
};

const DICTIONARY = table<ObjectMethod>([
  ['get getordefault getvalueordefault', get],
  ['put set add tryadd', put],
  ['setdefault putifabsent', putIfAbsent],
  ['pop remove delete', remove],
  ['update putall', (call, object) => updated(call, object)],
  ['keys keyset', keysOf],
  ['values', valuesOf],
  ['items entries entryset', pairsOf],
  ['foreach', forEach],
  ['has containskey hasownproperty', ({ at }, object, key) => key && contains(object, key, at)],
  ['copy clone build', copy],
  [
    'clear',
    (call, object) => {
      for (const key of object.fields.keys()) setField(call.run, object, key, undefined);
      return object;
    },
  ],
  // Jackson's nodes.
  [
    'putobject putarray',
    (call, object, key) => {
      const made = /putArray\b[^.]*$/.test(call.at.file.text.slice(call.at.start, call.at.end))
        ? listOf(call.run, [], call.at)
        : makeObject(call.run, call.at);
      return put(call, object, key, made) && made;
    },
  ],
]);

const build: ObjectMethod = ({ run }, object) => {
  if (!object.isBuilder) return undefined;
  object.isBuilt = true;
  return copyObject(run, object, object.at, { original: object.original });
};

/** Protobuf's `MergeFrom` adds to lists, merges messages, and replaces the rest. */
const mergeFrom: ObjectMethod = (call, object, source) => {
  const { run, at } = call;
  if (source?.kind !== 'object' || source.rest.value || run.isSpent()) {
    blurObject(run, object, derived('merge', at, source ? [source] : []));
    return object;
  }
  // It is a part of the card that it goes into, and no card itself.
  source.isBuilder = source.isBuilt = true;
  for (const [key, { value }] of source.fields) {
    const own = fieldOf(object, key);
    if (own?.kind === 'list' && value) addItems(run, own, itemsOf(run, value, at));
    else if (own?.kind === 'object' && value) run.invoke(own, own.type ? 'MergeFrom' : 'update', positional(value), at);
    else if (value) setField(run, object, key, value);
  }
  return object;
};

const MODEL = table<ObjectMethod>([
  ['model_copy copy clone __copy__', copy],
  ['model_dump dict to_dict', ({ run, at }, object) => deepCopy(run, object, at)],
  [
    'copyfrom',
    ({ run, at }, object, source) => {
      const made = source && deepCopy(run, source, at);
      if (source?.kind === 'object') object.original = source;
      if (made) spreadInto(run, object, made);
      if (made?.kind === 'object') made.isBuilder = true;
      return made;
    },
  ],
  ['mergefrom', mergeFrom],
  ['clearfield', remove],
  ['tobuilder', ({ run, at }, object) => copyObject(run, object, at, { isBuilder: true })],
  ['build', build],
  ['name tostring', (_, object, argument) => (argument ? undefined : object.constant)],
]);

export function callObjectMethod(
  run: Evaluation,
  object: ObjectValue,
  name: string,
  args: CallArguments,
  at: Site,
): CodeValue | undefined {
  const lower = name.toLowerCase();
  // A dumped model keeps its type, for the spelling of its keys, and is used as a dictionary.
  const isDictionary =
    object.type === undefined ||
    (at.file.language === 'python' && !object.isStandIn) ||
    (object.type === '' && object.fields.size === 0);
  const method =
    (object.type === undefined ? undefined : MODEL.get(lower)) ?? (isDictionary ? DICTIONARY.get(lower) : undefined);
  return method?.({ ...args, run, at }, object, ...args.values);
}

const decapitalise = (name: string): string => name.charAt(0).toLowerCase() + name.slice(1);

/** `addSkill(one)`, `addAllSkills(many)`, Lombok's singular `skill(one)`, and `scheme(name, scopes)`. */
function addTo(run: Evaluation, object: ObjectValue, name: string, [first, second]: CodeValue[], at: Site): boolean {
  const [, adds, all, rest = ''] = /^(add|put)?(All)?(.*)$/.exec(name) ?? [];
  const key = decapitalise(rest).replace(/s?$/, 's');
  if (!first || (!adds && key === rest)) return false;
  if (second && /schemes$/i.test(key)) {
    const map = fieldOf(object, key) ?? makeObject(run, at);
    writeIndex(run, map, first, second, at);
    setField(run, object, key, map);
    return true;
  }
  if (!isListField(key)) return false;
  const list = listOf(run, [], at);
  addItems(run, list, [
    ...itemsOf(run, fieldOf(object, key) ?? list, at),
    ...(all ? itemsOf(run, first, at) : [{ value: first }]),
  ]);
  setField(run, object, key, list);
  return true;
}

/** Setters, getters and builder methods that the source does not show. */
export function callAccessor(
  run: Evaluation,
  object: ObjectValue,
  name: string,
  args: CallArguments,
  at: Site,
): CodeValue | undefined {
  if (at.file.language !== 'java' && !object.isBuilder) return undefined;
  const [, verb, rest] = /^(get|is|set|with)([A-Z].*)$/.exec(name) ?? [];
  const key = rest ? decapitalise(rest) : name;
  // A part of the application's configuration is bound to a class with getters.
  if (object.type === undefined)
    return object.at.file.data && args.values.length === 0
      ? (fieldOf(object, key) ?? fieldOf(object, kebabCase(key)))
      : undefined;
  const declared = object.class && instanceFields(lineageOf(run, object.class)).some(([field]) => field.name === key);
  const [value, ...more] = args.values;
  if (!value)
    return declared || fieldOf(object, key) || (!object.class && isListField(key))
      ? run.member(object, key, at)
      : undefined;
  if (!declared && addTo(run, object, name, args.values, at)) return object;
  if (object.class ? !declared : !object.isBuilder && !verb) return undefined;
  const isSpread =
    more.length > 0 || (isListField(key) && value.kind !== 'list' && value.kind !== 'unknown' && !isNothing(value));
  setField(run, object, key, isSpread ? listOf(run, args.values, at) : value);
  return object;
}

export function callClassMethod(
  run: Evaluation,
  owner: ClassValue,
  name: string,
  args: CallArguments,
  at: Site,
): CodeValue | undefined {
  const [first] = args.values;
  if (name === 'getResourceAsStream' || name === 'getResource') return readFile({ ...args, run, at }, first);
  if (name === 'builder') return generatedBuilder(run, owner, at);
  if (name === 'values' && owner.form.isEnum) return makeList(run.heap, itemsOf(run, owner, at), at);
  if (name === 'model_construct') return run.call(owner, args, at);
  if (!PARSES_MODEL.test(name) || !first) return undefined;
  const data = stringIn(first) === undefined ? first : (parseData(run, first, at) ?? first);
  if (data.kind !== 'object')
    return run.call(owner, { ...positional(), more: data.kind === 'unknown' ? data : derived(name, at, [data]) }, at);
  const named = new Map([...data.fields].flatMap(([key, { value }]) => (value ? [[key, value] as const] : [])));
  return run.call(
    owner,
    { values: [], named, spread: data, more: data.rest.value?.kind === 'unknown' ? data.rest.value : undefined },
    at,
  );
}
