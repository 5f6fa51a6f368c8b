// Calls of the functions that the repository defines.
import { markedSetting } from '../library/settings.js';
import { isRouteFunction, noteResponse } from '../sdk/servers.js';
import type { FunctionForm } from '../syntax/form.js';
import type { Site } from '../syntax/source-file.js';
import { afterDecorators } from './decorators.js';
import { afterDeferred } from './deferred.js';
import { unknownCall } from './escape.js';
import { anyNumberOf, listOf } from './lists.js';
import { join, makeList } from './merge.js';
import { makeObject, openObject, setField } from './objects.js';
import type { Evaluation } from './run.js';
import { declareName, innerScope } from './scope.js';
import { putOff } from './skim.js';
import { external, memberOfUnknown, parameter, scalar, tooMuch, unknown, withDefault } from './unknown.js';
import type { CallArguments, CallFrame, CodeValue, FunctionValue, LexicalScope } from './values.js';

const MAX_CALL_DEPTH = 32;
/** A function may be inside itself this many times. */
const MAX_RECURSION = 2;

/** The default of such a parameter is for the author's laptop. */
const PART_OF_ADDRESS = /(?:host|port|url)$/i;

function timesEntered(form: FunctionForm, from: CallFrame): number {
  let count = 0;
  for (let frame: CallFrame | undefined = from; frame; frame = frame.parent)
    if (frame.callee?.form === form) count += 1;
  return count;
}

function restList(run: Evaluation, values: CodeValue[], more: CodeValue | undefined, at: Site): CodeValue {
  const [only] = values;
  const takesArray = at.file.language === 'java' || at.file.language === 'csharp';
  if (takesArray && values.length === 1 && only?.kind === 'list') return only;
  return makeList(run.heap, [...values.map((value) => ({ value })), ...(more ? [anyNumberOf(more, at)] : [])], at);
}

function bindParameters(run: Evaluation, form: FunctionForm, args: CallArguments, scope: LexicalScope, at: Site): void {
  const values = [...args.values];
  const named = new Map(args.named);
  for (const { target, fallback, rest } of form.parameters) {
    const name = target.kind === 'name' ? target.name : '';
    let value: CodeValue | undefined;
    if (rest === 'list') value = restList(run, values.splice(0), args.more, at);
    else if (rest === 'object') {
      value = makeObject(run, at);
      if (args.more) openObject(run, value, args.more);
      for (const [key, field] of named) setField(run, value, key, field);
    } else {
      value = values.shift() ?? named.get(name) ?? (args.more && memberOfUnknown(args.more, name, at));
      named.delete(name);
      if (fallback && (!value || (value.kind === 'scalar' && value.value === undefined))) {
        value = run.evaluate(fallback, scope);
        if (value.kind === 'scalar' && value.value && PART_OF_ADDRESS.test(name))
          value = withDefault(unknown('parameter', at), value);
      }
      // In Python, a decorator or a framework passes what the call does not.
      if (!value && scope.file.language === 'python') value = parameter(at);
    }
    run.bind(target, value ?? scalar(undefined, at), scope, true);
  }
}

/** `site` is absent when the caller is not in sight. */
export function callFunction(
  run: Evaluation,
  callee: FunctionValue,
  args: CallArguments,
  at: Site,
  site: Site | undefined,
): CodeValue {
  const { form, owner } = callee;
  if (!form.body)
    return markedSetting(run, form.markers, callee.scope, callee.at) ?? parameter(at, `this.${form.name}()`);
  if (run.isSpent() || run.frame.depth > MAX_CALL_DEPTH || timesEntered(form, run.frame) >= MAX_RECURSION) {
    return { ...unknownCall(run, external(form.name, at), args, at), expression: tooMuch(at).expression };
  }
  const later = site && putOff(run, callee, args, at);
  if (later) return later;
  run.called.add(form).add(callee);
  const caller = run.frame;
  const isRoute = caller.isRoute || callee.isRoute === true || isRouteFunction(run, callee);
  run.frame = { ...caller, parent: caller, callee, site, depth: caller.depth + 1, isRoute };
  // An unbound Python method takes its object first.
  const isUnbound = owner && form.receiver && !callee.self && callee.scope.file.language === 'python';
  const self = isUnbound ? args.values[0] : callee.self;
  const scope = innerScope(run, callee.scope, { owner, self, exits: {}, outer: new Set() });
  if (form.receiver && self) declareName(run, scope, form.receiver, self);
  bindParameters(run, form, isUnbound ? { ...args, values: args.values.slice(1) } : args, scope, at);
  const fork = run.heap.fork();
  const yielded = listOf(run, [], at);
  const { condition } = run.heap;
  run.heap.condition = undefined;
  scope.exits = { return: fork, yielded, deferred: [] };
  if (run.execute(form.body, scope)) run.heap.reach(fork);
  run.heap.condition = condition;
  const returned = join(run.heap, fork, at);
  const result = returned && afterDeferred(run, form, scope, returned, at);
  if (!result) run.heap.rewind(fork);
  else if (isRoute) noteResponse(run, result);
  const given = yielded.content.writer === undefined ? result : yielded;
  const decorated = given && afterDecorators(run, callee, given);
  run.frame = caller;
  // What only throws is left to subclasses.
  return decorated ?? (owner ? parameter(at, `this.${form.name}()`) : unknown('a failure', at));
}
