// Reading and writing `a.b` and `a[b]`.

import { memberOfBuiltin } from '../library/properties.js';
import { configured } from '../library/settings.js';
import { lookUpInPackage, typeInNamespace } from '../resolve/modules.js';
import { externalMember } from '../sdk/constants.js';
import { emptyMember } from '../sdk/types.js';
import type { Site } from '../syntax/source-file.js';
import { instanceFields, instantiate, standInFor } from './instances.js';
import { findMethod, lineageOf, staticCell, unknownBases } from './lineage.js';
import { blurList, isCertain, positional, setItems } from './lists.js';
import { branch, merge } from './merge.js';
import { absentFrom, blurObject, fieldOf, openObject, setField } from './objects.js';
import type { Evaluation } from './run.js';
import { isSettingsClass } from './shared-state.js';
import {
  causesOf,
  computed,
  derived,
  isNothing,
  memberOfUnknown,
  parameter,
  scalar,
  setting,
  stringIn,
  unknown,
} from './unknown.js';
import type { ClassValue, CodeValue, ObjectValue, UnknownValue } from './values.js';

/** A Go method, or a field that an embedded struct brings along. */
function goMember(run: Evaluation, object: ObjectValue, owner: ClassValue, name: string, at: Site): CodeValue {
  for (const { name: embedded, type } of owner.form.fields) {
    const inner = type && 'name' in type && type.name === embedded ? fieldOf(object, embedded) : undefined;
    const found = inner?.kind === 'object' ? fieldOf(inner, name) : undefined;
    if (found) return found;
  }
  const method = lookUpInPackage(run, owner.scope, `${owner.form.name}.${name}`, at);
  return method.kind === 'function' ? { ...method, self: object } : method;
}

function memberOfInstance(run: Evaluation, object: ObjectValue, owner: ClassValue, name: string, at: Site): CodeValue {
  const lineage = lineageOf(run, owner);
  const method = findMethod(lineage, name, object);
  if (method) return method.form.isGetter ? run.call(method, positional(), at) : method;
  const [field, declarer] = instanceFields(lineage).findLast(([one]) => one.name === name) ?? [];
  if (field && object.rest.value) return absentFrom(object, name, at);
  const shared = staticCell(run, owner, name);
  if (shared) {
    const value = run.heap.read(shared) ?? unknown(name, at);
    // A class that is made to be extended leaves its attributes to its subclasses.
    const isTemplate =
      object.isStandIn && (owner.form.isAbstract || /^(?:Base|Abstract)[A-Z]|Base$/.test(owner.form.name));
    return isTemplate && owner.scope.file.language === 'python' && value.kind !== 'class' && name !== name.toUpperCase()
      ? parameter(at, `this.${name}`)
      : value;
  }
  if (field && declarer) {
    const type =
      owner.scope.file.language === 'go' && field.type ? run.evaluate(field.type, declarer.scope) : undefined;
    if (type?.kind !== 'class')
      return type?.kind === 'unknown' && type.causes.length > 0 ? type : scalar(undefined, at);
    const zero = instantiate(run, type, positional(), at);
    setField(run, object, name, zero);
    return zero;
  }
  if (owner.scope.file.language === 'go') return goMember(run, object, owner, name, at);
  if (name === '__class__') return owner;
  return {
    ...unknown(`this.${name}`, at),
    causes: causesOf([...unknownBases(run, owner), object.isStandIn ? parameter(at) : undefined]),
  };
}

function memberOfObject(run: Evaluation, object: ObjectValue, name: string, at: Site): CodeValue {
  const value = fieldOf(object, name);
  if (value?.kind === 'function' && value.form.receiver === 'this' && !value.self) {
    return value.form.isGetter ? run.call({ ...value, self: object }, positional(), at) : value;
  }
  if (value) return value;
  if (object.class) return memberOfInstance(run, object, object.class, name, at);
  if (object.rest.value) return absentFrom(object, name, at);
  if (object.type !== undefined) return emptyMember(run, object, name, at) ?? derived(name, at, [object]);
  return (
    memberOfBuiltin(run, object, name, at) ??
    (at.file.language === 'python' ? derived(name, at, [object]) : scalar(undefined, at))
  );
}

function memberOfClass(run: Evaluation, owner: ClassValue, name: string, at: Site): CodeValue {
  const shared = staticCell(run, owner, name);
  if (shared) return run.heap.read(shared) ?? unknown(name, at);
  const method = findMethod(lineageOf(run, owner), name, owner);
  if (method?.form.isGetter && method.form.isStatic) return run.call(method, positional(), at);
  if (method) return method.form.isStatic ? method : { ...method, self: undefined };
  return name === '__name__'
    ? scalar(owner.form.name, owner.at)
    : unknown(`${owner.form.name}.${name}`, at, unknownBases(run, owner));
}

/** An object that is known only by its declared type. It gives that type while it is not loaded. */
export function standInByType(run: Evaluation, value: UnknownValue): ObjectValue | UnknownValue | undefined {
  const type = value.type?.();
  if (type?.kind === 'class') return standInFor(run, type);
  return type?.kind === 'unknown' && type.causes.length > 0 ? type : undefined;
}

function memberOfUnknownValue(run: Evaluation, owner: UnknownValue, name: string, at: Site): CodeValue {
  const known = owner.members?.get(name);
  if (known) return known;
  if (owner.options) {
    const members = owner.options.filter((option) => !isNothing(option)).map((option) => run.member(option, name, at));
    // Where there is no object, `a?.b` gives nothing; in the other languages it cannot be reached.
    const mayLack = /script$|csharp/.test(at.file.language ?? '') && owner.options.some(isNothing);
    return merge(run.heap, mayLack ? [...members, scalar(undefined, at)] : members, owner);
  }
  if (owner.external !== undefined) {
    const member = externalMember(run, owner, name, at);
    return (member.kind === 'unknown' && typeInNamespace(run, owner, name, at)) || member;
  }
  const result = memberOfUnknown(owner, name, at);
  const standIn = standInByType(run, owner);
  if (standIn?.kind === 'unknown') return { ...result, causes: causesOf([result, standIn]) };
  const found = standIn?.class && isSettingsClass(standIn.class) ? run.member(standIn, name, at) : undefined;
  if (found?.kind === 'scalar' && !isNothing(found)) return { ...found, runtime: result };
  if (found?.kind === 'unknown')
    return { ...result, causes: causesOf([result, found]), ...(found.type && { type: found.type }) };
  return found && !isNothing(found) ? found : result;
}

export function readMember(run: Evaluation, object: CodeValue, name: string, at: Site): CodeValue {
  switch (object.kind) {
    case 'object':
      return memberOfObject(run, object, name, at);
    case 'class':
      return memberOfClass(run, object, name, at);
    case 'module':
      return object.lookup(name, at);
    case 'unknown':
      return memberOfUnknownValue(run, object, name, at);
    default:
      return memberOfBuiltin(run, object, name, at) ?? (isNothing(object) ? object : derived(name, at, [object]));
  }
}

const isEnvironment = (value: UnknownValue): boolean =>
  /(?:^|\.)(?:env|environ|_?[cC]onfiguration)$/.test(value.external ?? value.expression);

export function readIndex(run: Evaluation, object: CodeValue, key: CodeValue, at: Site): CodeValue {
  if (object.kind === 'unknown' && at.file.language === 'csharp' && stringIn(key) !== undefined)
    return configured(run, key, undefined, at);
  if (object.kind === 'unknown' && isEnvironment(object)) return setting(key, at);
  if (key.kind !== 'scalar') {
    const options = key.kind === 'unknown' ? key.options : undefined;
    return options && key.kind === 'unknown'
      ? merge(
          run.heap,
          options.map((option) => readIndex(run, object, option, at)),
          key,
        )
      : derived('item', at, [object, key]);
  }
  if (object.kind === 'list' && typeof key.value === 'number') {
    const items = object.content.value;
    const before = key.value < 0 ? items.slice(key.value) : items.slice(0, key.value + 1);
    return (isCertain(before) && items.at(key.value)?.value) || derived('item', at, [object, key]);
  }
  if (object.kind === 'scalar' && !isNothing(object)) return derived('item', at, [object, key]);
  const isPlain = object.kind === 'object' && object.type === undefined && !object.rest.value;
  const value = isPlain
    ? (fieldOf(object, String(key.value)) ?? scalar(undefined, at))
    : run.member(object, String(key.value), at);
  return key.runtime && value.kind === 'scalar' ? computed(value.value, value.at, 'item', [key]) : value;
}

export function writeIndex(run: Evaluation, object: CodeValue, key: CodeValue, value: CodeValue, at: Site): void {
  if (object.kind === 'object') {
    if (key.kind === 'scalar') setField(run, object, String(key.value), value);
    else if (object.fields.has('name') || object.fields.has('streaming'))
      blurObject(run, object, derived('set', at, [key, value]));
    else openObject(run, object, derived('set', at, [key, value]));
  } else if (object.kind === 'list') {
    const items = object.content.value;
    const position = key.kind === 'scalar' && typeof key.value === 'number' ? key.value : Number.NaN;
    if (isCertain(items) && Math.abs(position) < items.length) setItems(run, object, items.with(position, { value }));
    else blurList(run, object, 'set', at, [value]);
  } else if (object.kind === 'class' && key.kind === 'scalar') {
    const cell = staticCell(run, object, String(key.value));
    if (cell) run.heap.write(cell, value);
  } else if (object.kind === 'module' && key.kind === 'scalar') {
    object.assign?.(String(key.value), value);
  } else if (object.kind === 'unknown') {
    if (/card/i.test(object.external ?? '')) run.demands.push(...object.causes);
    const way = (option: CodeValue) => () => {
      writeIndex(run, option, key, value, at);
      return object;
    };
    const options = object.options?.filter((option) => !isNothing(option));
    if (options) branch(run.heap, object, options.map(way));
  }
}
