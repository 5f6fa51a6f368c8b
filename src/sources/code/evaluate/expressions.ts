import { importValue } from '../resolve/modules.js';
import { makeExternalRecord } from '../sdk/types.js';
import type { Expression, ExpressionOf, ObjectEntry, Operand } from '../syntax/form.js';
import type { Site } from '../syntax/source-file.js';
import { invokeInherited } from './calls.js';
import { addItems, itemsOf, listOf, openList, positional } from './lists.js';
import { readIndex } from './members.js';
import { branch, makeList } from './merge.js';
import { findBinding, lookUp } from './names.js';
import { blurObject, makeObject, openObject, setField, spreadInto } from './objects.js';
import { andThen, asCondition, negate, operate, orElse, truthOf } from './operators.js';
import type { Evaluation } from './run.js';
import { innerScope } from './scope.js';
import { concatenate } from './text.js';
import { derived, external, scalar, syntaxFault, unknown, withDefault } from './unknown.js';
import type {
  CallArguments,
  ClassValue,
  CodeValue,
  FunctionValue,
  LexicalScope,
  ListItem,
  ObjectValue,
  UnknownValue,
} from './values.js';

function listItems(run: Evaluation, operands: Operand[], scope: LexicalScope, at: Site): ListItem[] {
  return operands.flatMap(({ value, spread }) => {
    const item = run.evaluate(value, scope);
    return spread ? itemsOf(run, item, at) : [{ value: item }];
  });
}

function evaluateArguments(run: Evaluation, operands: Operand[], scope: LexicalScope, at: Site): CallArguments {
  const args: CallArguments = positional();
  for (const { value: expression, name, spread } of operands) {
    const value = run.evaluate(expression, scope);
    if (name !== undefined) args.named.set(name, value);
    else if (spread === 'object') {
      const fields = makeObject(run, at, { isBuilder: true });
      spreadInto(run, fields, value);
      for (const [key, cell] of fields.fields) if (cell.value) args.named.set(key, cell.value);
      if (fields.rest.value?.kind === 'unknown') args.more = fields.rest.value;
      if (value.kind === 'object') args.spread = value;
    } else if (!spread) {
      args.values.push(value);
    } else {
      const items = itemsOf(run, value, at);
      const doubtful = items.findIndex((item) => item.maybe || item.many);
      args.values.push(...(doubtful < 0 ? items : items.slice(0, doubtful)).map((item) => item.value));
      if (doubtful >= 0) args.more = value.kind === 'unknown' ? value : derived('spread', at, [value]);
      if (doubtful >= 0) args.doubtful = items.slice(doubtful);
    }
  }
  return args;
}

function fill(run: Evaluation, object: ObjectValue, entries: ObjectEntry[], scope: LexicalScope): ObjectValue {
  for (const entry of entries) {
    const key = entry.key && run.evaluate(entry.key, scope);
    const value = run.evaluate(entry.value, scope);
    if (!key) {
      if (value.kind === 'object' && (!object.original || value.fields.has('skills'))) object.original = value;
      spreadInto(run, object, value);
    } else if (key.kind === 'scalar') setField(run, object, String(key.value), value);
    else openObject(run, object, derived('set', key.at, [key, value]));
  }
  return object;
}

function record(run: Evaluation, expression: ExpressionOf<'record'>, scope: LexicalScope, at: Site): CodeValue {
  const type = expression.type && run.evaluate(expression.type, scope);
  const args = evaluateArguments(run, expression.args, scope, at);
  if (type?.kind === 'class') {
    const made = run.call(type, args, at);
    return made.kind === 'object' ? fill(run, made, expression.entries, scope) : made;
  }
  const made = makeExternalRecord(run, type, args, expression.entries.length > 0, at);
  if (made) return made.kind === 'object' ? fill(run, made, expression.entries, scope) : made;
  // In Go, it is a list of a named type. In C#, a class that is not known.
  return scope.file.language === 'go' ? listOf(run, args.values, at) : run.call(type ?? unknown('new', at), args, at);
}

/** What is handed over by its address may be given any value. */
function overwriteAddressed(
  run: Evaluation,
  expression: ExpressionOf<'call'>,
  args: CallArguments,
  result: UnknownValue,
  scope: LexicalScope,
): void {
  for (const [position, { value: operand }] of expression.args.entries()) {
    if (operand.kind !== 'address' || (operand.value.kind !== 'name' && operand.value.kind !== 'member')) continue;
    const value = args.values[position];
    const isCard = value?.kind === 'object' && /Card$/.test(value.type ?? '');
    if (value?.kind === 'object') {
      if (!isCard || /^[^(]*(?:Unmarshal|Decode|Bind|Scan)/.test(result.expression))
        blurObject(run, value, result, !isCard);
    } else if (value?.kind === 'list') openList(run, value, result);
    else
      run.bind(
        operand.value,
        value?.kind === 'scalar' && /Var\(/.test(result.expression) ? withDefault(result, args.values[2]) : result,
        scope,
        false,
      );
  }
}

function enclosingMethod(from: LexicalScope): { owner: ClassValue; self: CodeValue } | undefined {
  for (let scope: LexicalScope | undefined = from; scope; scope = scope.parent) {
    if (scope.owner && scope.self) return { owner: scope.owner, self: scope.self };
  }
  return undefined;
}

function dispatch(
  run: Evaluation,
  callee: Expression,
  makeArguments: () => CallArguments,
  scope: LexicalScope,
  at: Site,
): CodeValue {
  if (callee.kind === 'member') {
    const method = callee.object.kind === 'name' && callee.object.name === 'super' ? enclosingMethod(scope) : undefined;
    if (method) return invokeInherited(run, method.owner, method.self, callee.name, makeArguments(), at);
    return run.invoke(run.evaluate(callee.object, scope), callee.name, makeArguments(), at);
  }
  if (callee.kind === 'builtin' && /^yield/.test(callee.name)) {
    const [value = unknown('yield', at)] = makeArguments().values;
    if (scope.exits.yielded)
      addItems(run, scope.exits.yielded, callee.name === 'yield' ? [{ value }] : itemsOf(run, value, at));
    return unknown('yield', at);
  }
  const binding = callee.kind === 'name' ? findBinding(run, scope, callee.name) : undefined;
  if (binding && 'holder' in binding && callee.kind === 'name')
    return run.invoke(binding.holder, callee.name, makeArguments(), at);
  return run.call(run.evaluate(callee, scope), makeArguments(), at);
}

export function evaluateCall(
  run: Evaluation,
  expression: ExpressionOf<'call'>,
  scope: LexicalScope,
  isDiscarded: boolean,
): CodeValue {
  const at = { file: scope.file, start: expression.start, end: expression.end };
  let args = positional();
  const makeArguments = () => {
    args = { ...evaluateArguments(run, expression.args, scope, at), isDiscarded };
    return args;
  };
  const { pointerWrites } = run;
  const result = dispatch(run, expression.callee, makeArguments, scope, at);
  if (result.kind === 'unknown' && result.calls) overwriteAddressed(run, expression, args, result, scope);
  else if (run.pointerWrites > pointerWrites || scope.file.language === 'csharp')
    overwriteAddressed(run, expression, args, unknown('a write through a pointer', at), scope);
  return result;
}

function binary(
  run: Evaluation,
  { operator, left, right }: ExpressionOf<'binary'>,
  scope: LexicalScope,
  at: Site,
): CodeValue {
  const first = run.evaluate(left, scope);
  const second = () => run.evaluate(right, scope);
  if (operator === '||' || operator === '??') return orElse(run, first, second, at, operator === '??');
  return operator === '&&' ? andThen(run, first, second, at) : operate(run, operator, first, second(), at);
}

function conditional(
  run: Evaluation,
  { test, yes, no }: ExpressionOf<'conditional'>,
  scope: LexicalScope,
  at: Site,
): CodeValue {
  const condition = run.evaluate(test, scope);
  const truth = truthOf(condition, at);
  if (truth !== undefined) return run.evaluate(truth ? yes : no, scope);
  return (
    branch(run.heap, asCondition(condition, at), [() => run.evaluate(yes, scope), () => run.evaluate(no, scope)]) ??
    condition
  );
}

export function evaluateExpression(run: Evaluation, expression: Expression, scope: LexicalScope): CodeValue {
  const at: Site = { file: scope.file, start: expression.start, end: expression.end };
  const evaluate = (inner: Expression) => run.evaluate(inner, scope);
  switch (expression.kind) {
    case 'literal':
      return { ...scalar(expression.value, at), isLiteral: at.end > at.start };
    case 'template':
      return concatenate(expression.parts.map(evaluate), at);
    case 'name':
      return lookUp(run, scope, expression.name, at);
    case 'builtin':
      return external(expression.name, at);
    case 'import':
      return importValue(run, expression.module, expression.name, at);
    case 'member':
      return run.member(evaluate(expression.object), expression.name, at);
    case 'index':
      return readIndex(run, evaluate(expression.object), evaluate(expression.key), at);
    case 'call':
      return evaluateCall(run, expression, scope, false);
    case 'list': {
      const written = listItems(run, expression.items, scope, at);
      return {
        ...makeList(run.heap, written, at),
        isTuple: expression.tuple === true,
        ...(at.end > at.start && { written }),
      };
    }
    case 'object':
      return fill(run, makeObject(run, at), expression.entries, scope);
    case 'record':
      return record(run, expression, scope, at);
    case 'function': {
      const closure: FunctionValue = { kind: 'function', form: expression.form, scope, at };
      run.closures.push([closure, run.frame]);
      return closure;
    }
    case 'class': {
      const made: ClassValue = { kind: 'class', form: expression.form, scope, at };
      run.classes.push(made);
      return made;
    }
    case 'binary':
      return binary(run, expression, scope, at);
    case 'not':
      return negate(evaluate(expression.value), at);
    case 'address': {
      const value = evaluate(expression.value);
      if (value.kind === 'object') value.isPointer = true;
      return value;
    }
    case 'conditional':
      return conditional(run, expression, scope, at);
    case 'assign': {
      const value = evaluate(expression.value);
      run.bind(expression.target, value, scope, false);
      return value;
    }
    case 'sequence': {
      const inner = innerScope(run, scope, { outer: new Set() });
      run.execute(expression.body, inner);
      return run.evaluate(expression.result, inner);
    }
    case 'opaque':
      return expression.parts.length > 0
        ? derived(expression.label, at, expression.parts.map(evaluate))
        : unknown(expression.label, at);
    case 'broken': {
      const fault = scope.file.faults.find(({ start }) => start >= at.start && start <= at.end);
      return syntaxFault({ ...at, start: fault?.start ?? at.start });
    }
  }
}
