// Joins what the ways through a fork leave behind.
import type { Site } from '../syntax/source-file.js';
import type { Cell, CellContent, Fork, Heap } from './heap.js';
import { describe, isNothing, scalar, stringIn, tooMuch, unknown, withDefault } from './unknown.js';
import type { CodeValue, ListItem, ListValue, UnknownValue } from './values.js';

const MAX_ITEMS = 2000;
const MAX_OPTIONS = 12;

export const optionsOf = (value: CodeValue): CodeValue[] => (value.kind === 'unknown' && value.options) || [value];

export const isSame = (a: CodeValue, b: CodeValue): boolean =>
  a === b ||
  (a.kind === 'scalar' && b.kind === 'scalar' && (a.value ?? null) === (b.value ?? null)) ||
  (a.kind === 'unknown' && b.kind === 'unknown' && !a.options && !b.options && a.expression === b.expression);

export const capped = (items: ListItem[], at: Site): ListItem[] =>
  items.length > MAX_ITEMS ? [{ value: tooMuch(at), many: true }] : items;

export function makeList(heap: Heap, items: ListItem[], at: Site): ListValue {
  heap.steps += items.length / 8;
  return { kind: 'list', content: { value: capped(items, at), born: heap.tick() }, at, causes: [] };
}

/** The items of any of the lists. One that not all of them have is there only under the condition. */
function mergeItems(lists: ListItem[][], condition: UnknownValue, repeats: boolean): ListItem[] {
  const merged = new Map<unknown, { item: ListItem; count: number }>();
  for (const items of lists) {
    const seen = new Set<unknown>();
    for (const item of items) {
      const same = item.value.kind === 'scalar' ? item.value.value : item.value;
      const key = seen.has(same) ? item : same;
      seen.add(key);
      const known = merged.get(key);
      if (!known) merged.set(key, { item, count: 1 });
      else merged.set(key, { item: item.maybe ? item : known.item, count: known.count + 1 });
    }
  }
  const items = [...merged.values()].map(({ item, count }) =>
    count === lists.length ? item : { value: item.value, maybe: item.maybe ?? condition, many: item.many || repeats },
  );
  return capped(items, condition.at);
}

function mergeLists(heap: Heap, lists: ListValue[], condition: UnknownValue, repeats: boolean): ListValue {
  const contents = lists.map((list) => list.content.value);
  const [first = []] = contents;
  const areAlike = contents.every(
    (items) => items.length === first.length && items.every(({ maybe, many }) => !maybe && !many),
  );
  const areResults = areAlike && lists.every((list) => list.isTuple);
  const areParallel = areResults || (areAlike && contents.flat().every(({ value }) => value.kind === 'object'));
  const column = (position: number) => contents.flatMap((content) => content[position]?.value ?? []);
  const items = areParallel
    ? first.map((_, position) => ({ value: merge(heap, column(position), condition, false, true) }))
    : mergeItems(contents, condition, repeats);
  return {
    ...makeList(heap, items, lists.at(-1)?.at ?? condition.at),
    isTuple: areResults,
    sources: lists.map((list) => [list, list.content.value]),
    causes: lists.flatMap((list) => list.causes).slice(0, 24),
  };
}

/** A value that is one of several. */
export function merge(
  heap: Heap,
  values: CodeValue[],
  condition: UnknownValue,
  repeats = false,
  isInner = false,
): CodeValue {
  const [first = condition] = values;
  if (values.every((value) => value === first)) return first;
  let options: CodeValue[] = [];
  for (const value of values.flatMap(optionsOf)) {
    const position = options.findIndex((other) => isSame(other, value));
    if (position < 0) options.push(value);
    else if (value.kind === 'scalar' && value.runtime) options[position] = value;
    if (options.length > MAX_OPTIONS) return unknown('one of many', condition.at, [condition, ...options]);
  }
  if (options.some(({ kind }) => kind === 'object' || kind === 'list'))
    options = options.filter((value) => value.kind !== 'unknown' || !value.isUnset);
  if (options.length === 1) return options[0] ?? first;
  const lists = options.filter((value) => value.kind === 'list');
  if (lists.length === options.length && !(isInner && lists.some((list) => list.isTuple)))
    return mergeLists(heap, lists, condition, repeats);
  const lookup = options.find((value) => value.kind === 'unknown' && value.isSetting);
  const others = options.filter((value) => value.kind !== 'unknown' || !value.isSetting);
  if (lookup?.kind === 'unknown' && others.length <= 1 && others[0]?.kind !== 'unknown')
    return withDefault(lookup, others[0]);
  const expression = `${options.map(describe).sort().join(' or ')} by ${condition.expression}`;
  return {
    ...unknown(expression, (options.findLast((value) => !isNothing(value) && stringIn(value) !== '') ?? first).at, [
      condition,
      ...options,
    ]),
    options,
  };
}

function joinCell(
  heap: Heap,
  cell: Cell<CellContent>,
  contents: CellContent[],
  condition: UnknownValue,
  repeats: boolean,
): CellContent {
  const [first] = contents;
  if (contents.every((content) => content === first)) return first;
  const lists = contents.filter((content) => Array.isArray(content));
  heap.steps += lists.reduce((sum, items) => sum + items.length / 4, 1);
  if (lists.length > 0) return mergeItems(lists, condition, repeats);
  const values = contents.flatMap((content) => {
    if (Array.isArray(content)) return [];
    return content ?? (cell.isField ? scalar(undefined, condition.at) : []);
  });
  return merge(heap, values, condition, repeats);
}

/** Goes on from all the outcomes of a fork at once. It gives their result, or undefined when none reaches the end. */
export function join(heap: Heap, fork: Fork, at: Site, repeats = false): CodeValue | undefined {
  const { outcomes } = fork;
  if (outcomes.length === 0) return undefined;
  if (heap.settle(fork)) return outcomes[0]?.result ?? scalar(undefined, at);
  heap.rewind(fork);
  const condition = outcomes.find((outcome) => outcome.condition)?.condition ?? unknown('a condition', at);
  const changed = new Map<Cell<CellContent>, CellContent>();
  for (const { writes } of outcomes) for (const [cell, { before }] of writes ?? []) changed.set(cell, before);
  for (const [cell, before] of changed) {
    const contents = outcomes
      .filter(({ clock }) => cell.born <= clock)
      .map(({ writes }) => (writes?.has(cell) ? writes.get(cell)?.after : before));
    const { writer } = cell;
    heap.write(cell, joinCell(heap, cell, contents, condition, repeats));
    if (writer !== undefined) cell.writer = writer;
  }
  return merge(
    heap,
    outcomes.map(({ result }) => result ?? scalar(undefined, at)),
    condition,
  );
}

/** Tries each way from the same state, and joins them. A way gives undefined when it does not reach the end. */
export function branch(
  heap: Heap,
  condition: UnknownValue,
  ways: (() => CodeValue | undefined)[],
  repeats = false,
): CodeValue | undefined {
  const fork = heap.fork();
  const outer = heap.condition;
  heap.condition = condition;
  for (const [position, way] of ways.entries()) {
    if (position > 0) heap.rewind(fork);
    const result = way();
    if (result) heap.reach(fork, result);
  }
  heap.condition = outer;
  return join(heap, fork, condition.at, repeats);
}

/** Runs code that may not run at all, or with `repeats`, any number of times. */
export function perhaps(heap: Heap, condition: UnknownValue, work: () => unknown, repeats = false): void {
  branch(heap, condition, [() => (work() === false ? undefined : condition), () => condition], repeats);
}
