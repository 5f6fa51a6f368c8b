import { jsonKeyOf } from '../sdk/fields.js';
import type { Site } from '../syntax/source-file.js';
import { anyNumberOf } from './lists.js';
import { branch, makeList, optionsOf } from './merge.js';
import type { Evaluation } from './run.js';
import { derived, memberOfUnknown, TOO_MUCH, tooMuch, unknown, withDefault } from './unknown.js';
import type { CodeValue, ObjectValue, UnknownValue } from './values.js';

const MAX_FIELDS = 2000;
/** An object this small costs too little to refuse. */
const SMALL_OBJECT = 40;

export function makeObject(run: Evaluation, at: Site, traits: Partial<ObjectValue> = {}): ObjectValue {
  const rest = { value: undefined, born: run.heap.tick() };
  const object: ObjectValue = {
    ...traits,
    kind: 'object',
    fields: new Map(),
    rest,
    at,
    causes: [...(traits.causes ?? [])],
    uses: new Set(),
    frame: run.frame,
    isConditional: run.heap.condition !== undefined,
  };
  run.objects.push(object);
  return object;
}

/** An SDK takes several spellings of a field, so its objects keep them all under one. */
export const keyIn = (object: ObjectValue, name: string): string =>
  object.type !== undefined && !object.class ? jsonKeyOf(name) : name;

export const fieldOf = (object: ObjectValue, name: string): CodeValue | undefined =>
  object.fields.get(keyIn(object, name))?.value;

export function setField(run: Evaluation, object: ObjectValue, name: string, value: CodeValue | undefined): void {
  const key = keyIn(object, name);
  let cell = object.fields.get(key);
  if (!cell && object.fields.size >= MAX_FIELDS) {
    run.heap.write(object.rest, tooMuch(object.at));
    return;
  }
  if (!cell) {
    cell = { value: object.rest.value && absentFrom(object, key, object.at), born: object.rest.born, isField: true };
    object.fields.set(key, cell);
  }
  run.heap.steps += 1;
  run.heap.write(cell, value);
}

/** A field that an open object is not known to have. */
export function absentFrom({ rest }: ObjectValue, key: string, at: Site): UnknownValue {
  return memberOfUnknown(
    rest.value?.kind === 'unknown' ? rest.value : unknown('object', at),
    key,
    rest.value?.at ?? at,
  );
}

export function openObject(run: Evaluation, object: ObjectValue, by: CodeValue): void {
  const before = object.rest.value;
  run.heap.write(
    object.rest,
    before && before !== by
      ? derived('merge', by.at, [before, by])
      : by.kind === 'unknown'
        ? by
        : derived('merge', by.at, [by]),
  );
}

/** Notes that something unknown may have set any field. With `keepsDefaults`, present values count as the defaults of settings. */
export function blurObject(
  run: Evaluation,
  object: ObjectValue,
  by: UnknownValue,
  keepsDefaults = false,
  depth = 0,
): void {
  if (
    object.rest.value?.kind === 'unknown' &&
    object.rest.value.expression === TOO_MUCH &&
    object.fields.size > SMALL_OBJECT
  )
    return;
  for (const [key, { value }] of object.fields) {
    const replaced = memberOfUnknown(by, key, by.at);
    if (!value || value.kind === 'function') continue;
    if (keepsDefaults && value.kind === 'object' && depth < 3) blurObject(run, value, replaced, true, depth + 1);
    else if (keepsDefaults && value.kind === 'scalar') setField(run, object, key, withDefault(replaced, value));
    else setField(run, object, key, replaced);
  }
  openObject(run, object, by);
}

/** `{...source}`, `**source` and `update(source)`. */
export function spreadInto(run: Evaluation, target: ObjectValue, source: CodeValue): void {
  if (source.kind === 'object' && source.fields.size > SMALL_OBJECT && run.isSpent())
    blurObject(run, target, tooMuch(source.at));
  else if (source.kind === 'object') {
    if (source.rest.value?.kind === 'unknown') {
      const { value: rest } = source.rest;
      for (const key of target.fields.keys())
        if (!source.fields.has(key)) setField(run, target, key, memberOfUnknown(rest, key, rest.at));
      openObject(run, target, rest);
    }
    for (const cause of source.causes) if (!target.causes.includes(cause)) target.causes.push(cause);
    for (const [key, { value }] of source.fields) if (value) spreadField(run, target, key, value);
  } else if (source.kind === 'unknown' && source.options) {
    const way = (option: CodeValue) => () => {
      spreadInto(run, target, option);
      return source;
    };
    branch(run.heap, source, source.options.map(way));
  } else if (source.kind === 'list') {
    for (const { value, maybe, many } of source.content.value) {
      const [key, field] = value.kind === 'list' ? value.content.value : [];
      if (key?.value.kind === 'scalar' && field && !maybe && !many)
        setField(run, target, String(key.value.value), field.value);
      else openObject(run, target, value);
    }
  } else if (source.kind !== 'scalar')
    blurObject(run, target, source.kind === 'unknown' ? source : derived('spread', source.at, [source]));
}

/** A field that the source may lack leaves the target's own as one of the options. */
function spreadField(run: Evaluation, target: ObjectValue, key: string, value: CodeValue): void {
  const own = fieldOf(target, key);
  const mayLack = optionsOf(value).some((option) => option.kind === 'scalar' && option.value === undefined);
  setField(
    run,
    target,
    key,
    own && mayLack && value.kind === 'unknown' ? derived('either', value.at, [own, value]) : value,
  );
}

export function copyObject(
  run: Evaluation,
  source: ObjectValue,
  at: Site,
  traits: Partial<ObjectValue> = {},
): ObjectValue {
  const { type, external } = source;
  const copy = makeObject(run, at, { type, external, class: source.class, original: source, ...traits });
  spreadInto(run, copy, source);
  return copy;
}

export function deepCopy(run: Evaluation, value: CodeValue, at: Site, depth = 0): CodeValue {
  if (value.kind !== 'list' && value.kind !== 'object') return value;
  if (depth > 12 || run.isSpent())
    return value.kind === 'list' ? makeList(run.heap, [anyNumberOf(value, at)], at) : derived('copy', at, [value]);
  if (value.kind === 'list') {
    const items = value.content.value.map((item) => ({ ...item, value: deepCopy(run, item.value, at, depth + 1) }));
    const copy = makeList(run.heap, items, value.at);
    return { ...copy, causes: [...value.causes], ...(value.written === value.content.value && { written: items }) };
  }
  const copy = copyObject(run, value, depth === 0 ? at : value.at);
  for (const cell of copy.fields.values()) cell.value &&= deepCopy(run, cell.value, at, depth + 1);
  return copy;
}
