import type { Site } from '../syntax/source-file.js';
import { capped, isSame, makeList, optionsOf, perhaps } from './merge.js';
import type { Evaluation } from './run.js';
import { causesOf, derived, isNothing, scalar, tooMuch } from './unknown.js';
import type { CallArguments, CodeValue, ListItem, ListValue } from './values.js';

/** A list this short costs too little to refuse. */
const SHORT_LIST = 20;

export const listOf = (run: Evaluation, values: CodeValue[], at: Site): ListValue =>
  makeList(
    run.heap,
    values.map((value) => ({ value })),
    at,
  );

export const tupleOf = (run: Evaluation, values: CodeValue[], at: Site): ListValue => ({
  ...listOf(run, values, at),
  isTuple: true,
});

export const positional = (...values: CodeValue[]): CallArguments => ({ values, named: new Map() });

export const isCertain = (items: ListItem[]): boolean => items.every((item) => !item.maybe && !item.many);

export const anyNumberOf = (value: CodeValue, at: Site): ListItem => ({
  value: derived('each', at, [value]),
  many: true,
});

/** The fields of an object as items, made by `itemOf`. */
export function entriesOf(
  object: CodeValue,
  at: Site,
  itemOf: (key: CodeValue, value: CodeValue) => CodeValue,
): ListItem[] {
  const others = (source: CodeValue) => ({
    value: itemOf(derived('key', at, [source]), derived('each', at, [source])),
    many: true,
  });
  if (object.kind !== 'object') return [others(object)];
  const items = [...object.fields].flatMap(([key, { value }]): ListItem[] => {
    if (!value || (value.kind === 'scalar' && value.value === undefined)) return [];
    const [present, ...more] = optionsOf(value).filter(
      (option) => option.kind !== 'scalar' || option.value !== undefined,
    );
    const mayLack =
      value.kind === 'unknown' &&
      value.options?.some((option) => option.kind === 'scalar' && option.value === undefined);
    return [
      {
        value: itemOf(scalar(key, value.at), mayLack && present && more.length === 0 ? present : value),
        maybe: mayLack ? value : undefined,
      },
    ];
  });
  return object.rest.value ? [...items, others(object.rest.value)] : items;
}

/** What a loop over a value meets. */
export function itemsOf(run: Evaluation, value: CodeValue, at: Site): ListItem[] {
  if (value.kind === 'list') {
    const items = value.content.value;
    if (items.length > SHORT_LIST && run.isSpent()) return [{ value: tooMuch(at), many: true }];
    run.heap.steps += items.length / 8;
    // What the list was handed to is loaded, since the new list forgets it.
    if (value.causes.length > 0 && items.some((item) => item.value.kind === 'object'))
      run.demands.push(...value.causes);
    return items;
  }
  if (isNothing(value)) return [];
  if (value.kind === 'object' && !value.class) {
    return entriesOf(value, at, (key, field) => (at.file.language === 'python' ? key : tupleOf(run, [key, field], at)));
  }
  if (value.kind === 'class' && value.form.isEnum) {
    return value.form.fields
      .filter(({ isStatic }) => isStatic)
      .map(({ name }) => ({ value: run.member(value, name, at) }));
  }
  if (value.kind !== 'unknown' || !value.options) return [anyNumberOf(value, at)];
  return value.options.flatMap((option) =>
    itemsOf(run, option, at).map((item) => ({ ...item, maybe: item.maybe ?? value })),
  );
}

export function setItems(run: Evaluation, list: ListValue, items: ListItem[]): void {
  run.heap.steps += items.length / 32;
  run.heap.write(list.content, capped(items, list.at));
}

export const addItems = (run: Evaluation, list: ListValue, items: ListItem[]): void =>
  setItems(run, list, [...list.content.value, ...items]);

/** Notes that a list may have been given more items. */
export function openList(run: Evaluation, list: ListValue, by: CodeValue): void {
  if (!list.content.value.some((item) => item.many && isSame(item.value, by) && causesOf([by]).length === 0))
    addItems(run, list, [{ value: by, many: true }]);
}

/** Notes that anything may have happened to a list. */
export const blurList = (run: Evaluation, list: ListValue, label: string, at: Site, by: CodeValue[] = []): void =>
  setItems(run, list, [{ value: derived(label, at, [list, ...by]), many: true }]);

/** Maps each item to any number of others, which are no more certain than it is. */
export function flatMapItems(
  run: Evaluation,
  items: ListItem[],
  at: Site,
  map: (value: CodeValue, position: CodeValue) => ListItem[],
): ListValue {
  const results: ListItem[] = [];
  let isCounted = true;
  for (const [position, { value, maybe, many }] of items.entries()) {
    if (run.isSpent()) return makeList(run.heap, [anyNumberOf(makeList(run.heap, items, at), at)], at);
    isCounted &&= !many;
    const step = () => {
      for (const result of map(value, isCounted ? scalar(position, at) : derived('position', at, [value]))) {
        results.push({ value: result.value, maybe: result.maybe ?? maybe, many: result.many || many });
      }
    };
    if (maybe || many) perhaps(run.heap, maybe ?? derived('any', at, [value]), step, many);
    else step();
    isCounted &&= !maybe;
  }
  return makeList(run.heap, results, at);
}
