// Decides what a call is: of the repository's own code, of a library or an SDK, or of something unknown.

import { callLibrary, libraryFunction } from '../library/functions.js';
import { callListMethod } from '../library/list-methods.js';
import { callAccessor, callClassMethod, callObjectMethod } from '../library/object-methods.js';
import { callTextMethod } from '../library/text-methods.js';
import { callOnAnything } from '../library/value-methods.js';
import { extensionMethod } from '../resolve/extensions.js';
import { noteGenerated } from '../sdk/frameworks.js';
import { noteUses } from '../sdk/servers.js';
import { callSdk } from '../sdk/types.js';
import { lastName } from '../syntax/build.js';
import type { Site } from '../syntax/source-file.js';
import { unknownCall } from './escape.js';
import { callFunction } from './functions.js';
import { assignArguments, instantiate, unknownArguments } from './instances.js';
import { findMethod, lineageOf, unknownBases } from './lineage.js';
import { standInByType } from './members.js';
import { branch } from './merge.js';
import { fieldOf } from './objects.js';
import type { Evaluation } from './run.js';
import {
  causesOf,
  derived,
  describe,
  isNothing,
  memberOfUnknown,
  PARAMETER,
  scalar,
  tooMuch,
  unknown,
} from './unknown.js';
import type { CallArguments, ClassValue, CodeValue, ObjectValue, UnknownValue } from './values.js';

const MAX_INSTANCES = 20_000;

function eachOption(run: Evaluation, value: UnknownValue, use: (option: CodeValue) => CodeValue): CodeValue {
  const options = value.options?.filter((option) => !isNothing(option)) ?? [];
  return (
    branch(
      run.heap,
      value,
      options.map((option) => () => use(option)),
    ) ?? value
  );
}

export function callValue(run: Evaluation, callee: CodeValue, args: CallArguments, at: Site): CodeValue {
  if (callee.kind === 'function') {
    noteUses(run, undefined, callee.form.name, args);
    // A command takes its arguments from the command line.
    const isCommand = callee.form.markers?.some(({ name }) => name === 'command' || name === 'group');
    return callFunction(run, callee, isCommand ? unknownArguments(run, callee.form, callee.scope) : args, at, at);
  }
  if (callee.kind === 'class') {
    if (run.isSpent() || run.objects.length > MAX_INSTANCES) return tooMuch(at);
    if (callee.form.isEnum && callee.scope.file.language === 'python') return args.values[0] ?? tooMuch(at);
    noteUses(run, undefined, callee.form.name, args);
    return instantiate(run, callee, args, at);
  }
  if (callee.kind === 'module') return run.call(callee.lookup('default', at), args, at);
  if (callee.kind !== 'unknown') return unknownCall(run, unknown(describe(callee), at, [callee]), args, at);
  if (callee.options) return eachOption(run, callee, (option) => run.call(option, args, at));
  if (callee.partial) {
    const { values, named, more } = callee.partial.args;
    const all = { values: [...values, ...args.values], named: new Map([...named, ...args.named]) };
    return run.call(callee.partial.callee, { ...args, ...all, more: args.more ?? more }, at);
  }
  noteGenerated(run, callee, args, at);
  const known =
    callee.external === undefined ? undefined : (callSdk(run, callee, args, at) ?? callLibrary(run, callee, args, at));
  if (known) return known;
  const result = unknownCall(run, callee, args, at);
  // No caller could make the result known, so none is looked for.
  const isHopeless = callee.causes.length === 0 && !libraryFunction(callee, at);
  return isHopeless ? { ...result, causes: result.causes.filter((cause) => cause !== PARAMETER) } : result;
}

function invokeOnObject(
  run: Evaluation,
  object: ObjectValue,
  name: string,
  args: CallArguments,
  at: Site,
): CodeValue | undefined {
  const method = object.class && findMethod(lineageOf(run, object.class), name, object, args);
  if (method && !method.form.isGetter && !object.isBuilder) return run.call(method, args, at);
  const field = fieldOf(object, name);
  if (field?.kind === 'function')
    return run.call(field.self || field.form.receiver !== 'this' ? field : { ...field, self: object }, args, at);
  if (field?.kind === 'class') return run.call(field, args, at);
  const found = callObjectMethod(run, object, name, args, at) ?? callAccessor(run, object, name, args, at);
  if (found || !object.class) return found;
  const member = run.member(object, name, at);
  if (member.kind !== 'unknown') return run.call(member, args, at);
  object.causes.push(...member.causes.filter((cause) => cause.kind === 'need' && !object.causes.includes(cause)));
  return (
    callOnAnything(run, object, name, args, at) ??
    unknownCall(run, { ...member, memberOf: { owner: member, key: name } }, args, at)
  );
}

function invokeOnUnknown(
  run: Evaluation,
  object: UnknownValue,
  name: string,
  args: CallArguments,
  at: Site,
): CodeValue {
  if (object.external !== undefined) {
    const callee = run.member(object, name, at);
    const known =
      callee.kind === 'unknown' ? (callSdk(run, callee, args, at) ?? callLibrary(run, callee, args, at)) : undefined;
    return known ?? callOnAnything(run, object, name, args, at) ?? run.call(callee, args, at);
  }
  const general =
    /^(?:orElse|isPresent|isEmpty|ifPresent)/.test(name) || !object.options
      ? callOnAnything(run, object, name, args, at)
      : undefined;
  if (object.options) return general ?? eachOption(run, object, (option) => run.invoke(option, name, args, at));
  const standIn = standInByType(run, object);
  if (standIn?.kind === 'object' && standIn.class && !/Card$|Skill$/.test(standIn.type ?? '')) {
    const isDefined =
      standIn.class.scope.file.language === 'go' ||
      findMethod(lineageOf(run, standIn.class), name, standIn, args) ||
      /^(?:get|is)[A-Z]/.test(name) ||
      fieldOf(standIn, name);
    if (isDefined) return run.invoke(standIn, name, args, at);
  }
  const callee = memberOfUnknown(object, name, at);
  return (
    general ??
    run.call(standIn?.kind === 'unknown' ? { ...callee, causes: causesOf([callee, standIn]) } : callee, args, at)
  );
}

function invokeOnClass(run: Evaluation, owner: ClassValue, name: string, args: CallArguments, at: Site): CodeValue {
  const method = findMethod(lineageOf(run, owner), name, owner, args);
  if (method) return run.call(method.form.isStatic ? method : { ...method, self: undefined }, args, at);
  return callClassMethod(run, owner, name, args, at) ?? run.call(run.member(owner, name, at), args, at);
}

export function invokeMethod(
  run: Evaluation,
  object: CodeValue,
  name: string,
  args: CallArguments,
  at: Site,
): CodeValue {
  if (object.kind === 'module') return run.call(object.lookup(name, at), args, at);
  if (object.kind === 'class') return invokeOnClass(run, object, name, args, at);
  if (object.kind === 'unknown') return invokeOnUnknown(run, object, name, args, at);
  const result =
    (object.kind === 'object' && invokeOnObject(run, object, name, args, at)) ||
    (object.kind === 'list' && callListMethod(run, object, name, args, at)) ||
    (object.kind === 'scalar' && callTextMethod(run, object, name, args, at)) ||
    callOnAnything(run, object, name, args, at);
  if (result) return result;
  const extension = object.kind === 'object' ? extensionMethod(run, object, name, at) : undefined;
  if (extension) return run.call(extension, { ...args, values: [object, ...args.values] }, at);
  if (isNothing(object) && /script$|csharp/.test(at.file.language ?? '')) return object;
  // The object is handed to its own unknown method like any argument.
  const callee = { ...unknown(name, at), memberOf: { owner: derived('object', at, [object]), key: name } };
  return unknownCall(run, callee, { ...args, values: [object, ...args.values] }, at);
}

/** `super.name(…)`, in a method of `owner`. */
export function invokeInherited(
  run: Evaluation,
  owner: ClassValue,
  self: CodeValue,
  name: string,
  args: CallArguments,
  at: Site,
): CodeValue {
  const bases = lineageOf(run, owner).slice(1);
  const method = findMethod(bases, name, self, args);
  if (method) return run.call(method, args, at);
  const outside = unknownBases(run, owner);
  if (owner.form.bases.some((base) => run.factories.has(lastName(base)))) run.demands.push(...causesOf(outside));
  if (name !== 'constructor' || self.kind !== 'object')
    return unknownCall(run, unknown(`super.${name}`, at, outside), args, at);
  noteUses(run, undefined, outside[0]?.expression ?? '', args);
  if (!outside.some((base) => base.causes.length > 0))
    assignArguments(run, self, bases, bases.length > 0 ? args : { ...args, values: [] });
  return scalar(undefined, at);
}
