// What functions and methods alike do with lists.
import { flatMapItems, isCertain, itemsOf, positional, tupleOf } from '../evaluate/lists.js';
import { makeList } from '../evaluate/merge.js';
import { asCondition, truthOf } from '../evaluate/operators.js';
import type { Evaluation } from '../evaluate/run.js';
import { concatenate } from '../evaluate/text.js';
import { derived, isNothing, scalar, stringIn } from '../evaluate/unknown.js';
import type { CallArguments, CodeValue, ListItem, ListValue } from '../evaluate/values.js';
import type { Site } from '../syntax/source-file.js';
import type { LibraryCall, LibraryMethod } from './call.js';

export type ListMethod = LibraryMethod<ListValue>;

export const givenItems = ({ values, doubtful = [] }: CallArguments): ListItem[] => [
  ...values.map((value) => ({ value })),
  ...doubtful,
];

/** A copy is still the literal that it was made from. */
export function copyList(run: Evaluation, source: CodeValue, at: Site): ListValue {
  if (source.kind !== 'list') return makeList(run.heap, itemsOf(run, source, at), at);
  const { content, written, causes } = source;
  return { ...makeList(run.heap, content.value, source.at), causes: [...causes], ...(written && { written }) };
}

export function callBack(
  { run, at }: LibraryCall,
  callback: CodeValue | undefined,
  value: CodeValue,
  position: CodeValue,
): CodeValue {
  const takesPosition =
    at.file.language?.endsWith('script') || (callback?.kind === 'function' && callback.form.parameters.length > 1);
  return !callback || isNothing(callback)
    ? value
    : run.call(callback, takesPosition ? positional(value, position) : positional(value), at);
}

export const mapList: ListMethod = (call, list, callback) =>
  flatMapItems(call.run, itemsOf(call.run, list, call.at), call.at, (value, position) => [
    { value: callBack(call, callback, value, position) },
  ]);

export const filterList: ListMethod = (call, list, callback) =>
  flatMapItems(call.run, itemsOf(call.run, list, call.at), call.at, (value, position) => {
    const kept = callBack(call, callback, value, position);
    const truth = truthOf(kept, call.at);
    return truth === false ? [] : [{ value, maybe: truth ? undefined : asCondition(kept, call.at) }];
  });

export const flatMap: ListMethod = (call, list, callback) =>
  flatMapItems(call.run, itemsOf(call.run, list, call.at), call.at, (value, position) => {
    const inner = callBack(call, callback, value, position);
    return inner.kind === 'list' || inner.kind === 'unknown' ? itemsOf(call.run, inner, call.at) : [{ value: inner }];
  });

export function distinct({ run, at }: LibraryCall, source: CodeValue): ListValue {
  const seen = new Set<unknown>();
  const items = itemsOf(run, source, at).filter(({ value, maybe }) => {
    const key = value.kind === 'scalar' ? value.value : value;
    return !seen.has(key) && (maybe || seen.add(key));
  });
  return source.kind === 'list' && items.length === source.content.value.length
    ? copyList(run, source, at)
    : makeList(run.heap, items, at);
}

/** Anything but plain text is left in an unknown order, in which no item has a known place. */
export function sortedItems({ run, at, values, named }: LibraryCall, source: CodeValue): ListItem[] {
  const items = itemsOf(run, source, at);
  const isPlain =
    named.size === 0 &&
    values.every((value) => value === source) &&
    items.every(({ value }) => stringIn(value) !== undefined);
  if (isPlain) return items.toSorted((a, b) => ((stringIn(a.value) ?? '') < (stringIn(b.value) ?? '') ? -1 : 1));
  const order = derived('sorted', at, [source]);
  return items.map((item) => ({ ...item, maybe: item.maybe ?? order }));
}

export function joinList({ run, at }: LibraryCall, list: CodeValue, separator: CodeValue): CodeValue | undefined {
  const items = itemsOf(run, list, at);
  if (!isCertain(items)) return derived('join', at, [separator, list]);
  return concatenate(
    items.flatMap(({ value }, position) => (position > 0 ? [separator, value] : [value])),
    at,
  );
}

export const lengthOf = (list: ListValue, at: Site): CodeValue =>
  isCertain(list.content.value) ? scalar(list.content.value.length, at) : derived('length', at, [list]);

export const numbered = ({ run, at }: LibraryCall, source: CodeValue): ListValue =>
  flatMapItems(run, itemsOf(run, source, at), at, (value, position) => [
    { value: tupleOf(run, [position, value], at) },
  ]);
