import type { Site } from '../syntax/source-file.js';
import { addItems, isCertain, itemsOf } from './lists.js';
import { branch, makeList, merge, optionsOf } from './merge.js';
import { copyObject, fieldOf, makeObject, spreadInto } from './objects.js';
import type { Evaluation } from './run.js';
import { concatenate, format } from './text.js';
import { computed, derived, isNothing, scalar, stringIn, withDefault } from './unknown.js';
import type { CodeValue, UnknownValue } from './values.js';

/** Undefined when it depends on the run, as it does for a setting whatever its default. */
export function truthOf(value: CodeValue, at: Site): boolean | undefined {
  const emptyIsFalse = at.file.language === 'python';
  switch (value.kind) {
    case 'scalar':
      return value.runtime ? undefined : Boolean(value.value);
    case 'list': {
      const items = value.content.value;
      if (!emptyIsFalse || items.some((item) => !item.maybe && !item.many)) return true;
      return items.length === 0 ? false : undefined;
    }
    case 'object':
      if (
        !emptyIsFalse ||
        value.type !== undefined ||
        [...value.fields.values()].some((cell) => cell.value && cell.value.kind !== 'unknown')
      )
        return true;
      return value.rest.value || value.fields.size > 0 ? undefined : false;
    case 'unknown': {
      if (value.pieces?.some((piece) => typeof piece === 'string')) return true;
      const truths = new Set(value.options?.map((option) => truthOf(option, at)));
      return truths.size === 1 ? [...truths][0] : undefined;
    }
    default:
      return true;
  }
}

export const asCondition = (value: CodeValue, at: Site): UnknownValue =>
  value.kind === 'unknown' ? value : (value.kind === 'scalar' && value.runtime) || derived('any', at, [value]);

export function negate(value: CodeValue, at: Site): CodeValue {
  if (value.kind === 'scalar') return computed(!value.value, at, 'not', [value]);
  const truth = truthOf(value, at);
  return truth === undefined ? derived('not', at, [value]) : scalar(!truth, at);
}

/** `left || right`, and with `onlyNothing`, `left ?? right`. */
export function orElse(
  run: Evaluation,
  left: CodeValue,
  right: () => CodeValue,
  at: Site,
  onlyNothing: boolean,
): CodeValue {
  const isKept = (value: CodeValue) => (onlyNothing ? !isNothing(value) : truthOf(value, at));
  if (left.kind === 'scalar' && left.runtime) {
    if (onlyNothing || left.value) return left;
    const other = right();
    return other.kind === 'scalar' ? withDefault(left.runtime, other) : derived('either', at, [left, other]);
  }
  const options = optionsOf(left);
  if (
    options.every((option) => option.kind !== 'unknown' && isKept(option) === true) ||
    (truthOf(left, at) === true && !onlyNothing)
  )
    return left;
  const kept = options.filter((option) => isKept(option) !== false);
  if (kept.length === 0) return right();
  const condition = asCondition(left, at);
  return branch(run.heap, condition, [() => merge(run.heap, kept, condition), right]) ?? left;
}

export function andThen(run: Evaluation, left: CodeValue, right: () => CodeValue, at: Site): CodeValue {
  const truth = truthOf(left, at);
  if (truth !== undefined) return truth ? right() : left;
  const condition = asCondition(left, at);
  let other = left;
  const tryRight = () => {
    other = right();
    return other;
  };
  const result = branch(run.heap, condition, [() => scalar(false, at), tryRight]) ?? left;
  const areFlags = left.kind === 'scalar' && other.kind === 'scalar' && typeof other.value === 'boolean';
  return areFlags && other.kind === 'scalar'
    ? computed(Boolean(left.value && other.value), at, 'and', [left, other])
    : result;
}

function areEqual(left: CodeValue, right: CodeValue, at: Site): CodeValue {
  if (left.kind === 'scalar' && right.kind === 'scalar') {
    // A field that a Go literal leaves out equals the zero of its type.
    const areZeros = at.file.language === 'go' && !left.value && !right.value;
    return computed(areZeros || (left.value ?? null) === (right.value ?? null), at, 'equal', [left, right]);
  }
  const other = isNothing(left) ? right : isNothing(right) ? left : undefined;
  const mayBeNil = (value: CodeValue) =>
    value.kind === 'scalar' ||
    (value.kind === 'unknown' && !value.pieces) ||
    (value.kind === 'list' &&
      at.file.language === 'go' &&
      value.content.value.every((item) => item.maybe || item.many));
  if (other && !optionsOf(other).some(mayBeNil)) return scalar(false, at);
  if (left.kind === 'object' && right.kind === 'object' && left.constant && right.constant)
    return scalar(left === right, at);
  return derived('equal', at, [left, right]);
}

export function contains(container: CodeValue, item: CodeValue, at: Site): CodeValue {
  const answer = (found: boolean) => computed(found, at, 'in', [item, container]);
  if (item.kind === 'scalar') {
    const text = stringIn(container);
    if (text !== undefined) return answer(text.includes(String(item.value)));
    if (container.kind === 'object' && !container.rest.value) {
      const field = fieldOf(container, String(item.value));
      if (field?.kind !== 'unknown' || !field.options) return answer(field !== undefined);
    }
    if (container.kind === 'list' && isCertain(container.content.value)) {
      const values = container.content.value.map(({ value }) => value);
      if (values.every((value) => value.kind === 'scalar' && !value.runtime))
        return answer(values.some((value) => value.kind === 'scalar' && value.value === item.value));
    }
  }
  return derived('in', at, [item, container]);
}

const ARITHMETIC = new Map<string, (a: number, b: number) => number | boolean>([
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['<', (a, b) => a < b],
  ['>', (a, b) => a > b],
  ['<=', (a, b) => a <= b],
  ['>=', (a, b) => a >= b],
]);

function add(run: Evaluation, left: CodeValue, right: CodeValue, at: Site, inPlace: boolean): CodeValue {
  const isList = (value: CodeValue) => optionsOf(value).some(({ kind }) => kind === 'list');
  if (at.file.language !== 'python' || !(isList(left) || isList(right))) return concatenate([left, right], at);
  if (!inPlace || left.kind !== 'list' || left.isTuple)
    return makeList(run.heap, [...itemsOf(run, left, at), ...itemsOf(run, right, at)], at);
  addItems(run, left, itemsOf(run, right, at));
  return left;
}

function interpolate(pattern: string, values: CodeValue, at: Site): CodeValue {
  const argument = (key: string | number) => {
    if (typeof key === 'string') return values.kind === 'object' ? fieldOf(values, key) : undefined;
    return values.kind === 'list' ? values.content.value[key]?.value : values;
  };
  return format(pattern, 'percent', argument, at);
}

/** The operators that evaluate both sides. */
export function operate(run: Evaluation, operator: string, left: CodeValue, right: CodeValue, at: Site): CodeValue {
  const arithmetic = ARITHMETIC.get(operator === '+=' ? '+' : operator);
  if (
    arithmetic &&
    left.kind === 'scalar' &&
    right.kind === 'scalar' &&
    typeof left.value === 'number' &&
    typeof right.value === 'number'
  ) {
    return computed(arithmetic(left.value, right.value), at, operator, [left, right]);
  }
  const text = stringIn(left);
  if (operator === '+' || operator === '+=') return add(run, left, right, at, operator === '+=');
  if (operator === '==') return areEqual(left, right, at);
  if (operator === '!=') return negate(areEqual(left, right, at), at);
  if (operator === 'in') return contains(right, left, at);
  if (operator === '%' && text !== undefined) return interpolate(text, right, at);
  if (operator === '/' && text !== undefined) return concatenate([left, scalar('/', at), right], at);
  if (operator === '|' && (left.kind === 'object' || right.kind === 'object')) {
    const union = left.kind === 'object' ? copyObject(run, left, at) : makeObject(run, at);
    for (const side of left.kind === 'object' ? [right] : [left, right]) spreadInto(run, union, side);
    return union;
  }
  return derived(operator, at, [left, right]);
}
