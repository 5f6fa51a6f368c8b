// A Python decorator may change what its function gives. Unless it is known not to, that result is unread.
import { keepsResult } from '../syntax/wrappers.js';
import { blurList } from './lists.js';
import { optionsOf } from './merge.js';
import { openObject, setField } from './objects.js';
import type { Evaluation } from './run.js';
import { isNothing, lastSegment, unknown } from './unknown.js';
import type { CodeValue, FunctionValue, ObjectValue, UnknownValue } from './values.js';

/** The decorators of Python and of libraries that hand the result on as it is. */
const HANDS_ON = [
  /^(?:(?:static|class|abstract)method|\w*property|getter|computed_field|override|final|deprecated|wraps)$/,
  /^(?:\w*cache\w*|memoize\w*|(?:async)?contextmanager|retry|beartype|typechecked|validate_call|inject|provider|singleton)$/,
  /^(?:get|post|head|options|\w*route|api_view|action|require_\w+|\w+_required|\w*exempt|cross_origin|limit|on_event)$/,
  /^(?:command|group|option|argument|pass_context|\w*tool|resource|entrypoint|function|asgi_app)$/,
  /^(?:trace\w*|observe|instrument|\w*span)$/,
];

function forget(run: Evaluation, value: CodeValue, by: UnknownValue): void {
  if (value.kind === 'list') blurList(run, value, by.expression, by.at);
  // A copy is listed as the card that it was made from.
  const copies = new Set<ObjectValue>(value.kind === 'object' ? [value] : []);
  for (const object of copies) {
    for (const [key, cell] of object.fields) if (cell.value) setField(run, object, key, by);
    openObject(run, object, by);
    if (object.original) copies.add(object.original);
  }
}

export function afterDecorators(run: Evaluation, { form, scope, at }: FunctionValue, result: CodeValue): CodeValue {
  const changing = form.markers?.find(({ name, decorator }) => {
    if (!decorator) return false;
    const isFactory = decorator.kind === 'call';
    const value = run.evaluate(isFactory ? decorator.callee : decorator, scope);
    if (value.kind === 'function') return !keepsResult(value.form, isFactory, run.frame.isRoute);
    if (value.kind !== 'unknown') return true;
    const needs = value.causes.filter((cause) => cause.kind === 'need' && !run.loader.loaded.has(cause.key));
    if (!isNothing(result)) run.demands.push(...needs);
    return needs.length === 0 && !HANDS_ON.some((names) => names.test(lastSegment(value.external ?? name)));
  });
  if (!changing) return result;
  const by = unknown(`changed by @${changing.name}`, at);
  for (const option of optionsOf(result)) forget(run, option, by);
  // An object is kept, so that it is still seen to be served.
  return optionsOf(result).every(({ kind }) => kind === 'object') ? result : by;
}
