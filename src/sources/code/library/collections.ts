// The library functions that make lists and dictionaries.
import { addItems, flatMapItems, isCertain, itemsOf, listOf, tupleOf } from '../evaluate/lists.js';
import { writeIndex } from '../evaluate/members.js';
import { makeList } from '../evaluate/merge.js';
import { makeObject } from '../evaluate/objects.js';
import { derived, scalar } from '../evaluate/unknown.js';
import type { CodeValue, ListValue } from '../evaluate/values.js';
import { type LibraryCall, type LibraryFunction, table } from './call.js';
import {
  copyList,
  distinct,
  filterList,
  givenItems,
  lengthOf,
  mapList,
  numbered,
  sortedItems,
} from './list-operations.js';
import { keysOf, pairsOf, updated, valuesOf } from './object-methods.js';

const MAX_RANGE = 200;

function writtenList(call: LibraryCall): ListValue {
  const written = givenItems(call);
  return { ...makeList(call.run.heap, written, call.at), written };
}

/** `List.of(a, b)`, which also takes one array. */
const listOfArguments: LibraryFunction = (call, first) => {
  const isArray = call.values.length === 1 && first?.kind === 'list' && first.at.file.text[first.at.start] === '{';
  return isArray ? copyList(call.run, first, call.at) : writtenList(call);
};

const toList: LibraryFunction = ({ run, at }, source) =>
  !source || (source.kind === 'scalar' && typeof source.value === 'number')
    ? listOf(run, [], at)
    : copyList(run, source, at);

const toObject: LibraryFunction = (call, source) => {
  const original = source?.kind === 'object' ? source : call.spread;
  return updated(
    call,
    makeObject(call.run, call.at, {
      original,
      ...(original?.type !== undefined && !original.class && { type: original.type }),
    }),
  );
};

const fromPairs: LibraryFunction = ({ run, at, values }) => {
  const object = makeObject(run, at);
  for (const [position, key] of values.entries()) {
    const value = values[position + 1];
    if (position % 2 === 0 && value) writeIndex(run, object, key, value, at);
  }
  return object;
};

const assign: LibraryFunction = (call, target, source) => {
  if (target?.kind !== 'object') return undefined;
  if (source?.kind === 'object' && target.fields.size === 0) target.original = source;
  return updated(call, target, 1);
};

const flatten = ({ run, at }: LibraryCall, lists: CodeValue): ListValue =>
  flatMapItems(run, itemsOf(run, lists, at), at, (list) => itemsOf(run, list, at));

const zip: LibraryFunction = ({ run, at, values }) => {
  const lists = values.map((value) => itemsOf(run, value, at));
  if (lists.length === 0 || !lists.every(isCertain)) return undefined;
  const length = Math.min(...lists.map((items) => items.length));
  return listOf(
    run,
    Array.from({ length }, (_, position) =>
      tupleOf(
        run,
        lists.flatMap((items) => items[position]?.value ?? []),
        at,
      ),
    ),
    at,
  );
};

const range: LibraryFunction = ({ run, at, values }) => {
  const [from = 0, to = Number.NaN] = [
    ...(values.length === 1 ? [0] : []),
    ...values.map((value) => (value.kind === 'scalar' && !value.runtime ? Number(value.value) : Number.NaN)),
  ];
  return values.length > 2 || !(to - from <= MAX_RANGE)
    ? undefined
    : listOf(
        run,
        Array.from({ length: to - from }, (_, step) => scalar(from + step, at)),
        at,
      );
};

export const COLLECTION_FUNCTIONS = table<LibraryFunction>([
  [
    'List.of Arrays.asList Set.of Stream.of Array.of ImmutableList.of Lists.newArrayList ImmutableArray.Create ImmutableList.Create',
    listOfArguments,
  ],
  [
    'Collections.singletonList Collections.singleton Collections.emptyList Collections.emptySet Array.Empty Enumerable.Empty',
    writtenList,
  ],
  [
    'list tuple iter List.copyOf Set.copyOf ImmutableList.copyOf Arrays.stream slices.Clone slices.Collect ArrayList LinkedList CopyOnWriteArrayList JSONArray',
    toList,
  ],
  ['set frozenset Set HashSet LinkedHashSet', (call, source) => (source ? distinct(call, source) : toList(call))],
  [
    'Array.from',
    (call, source, callback) =>
      source && (callback ? mapList(call, copyList(call.run, source, call.at), callback) : toList(call, source)),
  ],
  ['sorted', (call, source) => source && makeList(call.run.heap, sortedItems(call, source), call.at)],
  ['reversed', ({ run, at }, source) => source && makeList(run.heap, itemsOf(run, source, at).toReversed(), at)],
  ['map', (call, callback, source) => source && mapList(call, copyList(call.run, source, call.at), callback)],
  ['filter', (call, callback, source) => source && filterList(call, copyList(call.run, source, call.at), callback)],
  ['itertools.chain Stream.concat slices.Concat', (call) => flatten(call, listOf(call.run, call.values, call.at))],
  ['chain.from_iterable', (call, lists) => lists && flatten(call, lists)],
  [
    'sum',
    (call, lists, start) =>
      start?.kind === 'list' && start.content.value.length === 0 && lists ? flatten(call, lists) : undefined,
  ],
  [
    'Collections.addAll',
    (call, list) => {
      if (list?.kind === 'list') addItems(call.run, list, givenItems(call).slice(1));
      return list;
    },
  ],
  [
    'enumerate',
    (call, source, start) => (source && !start && call.named.size === 0 ? numbered(call, source) : undefined),
  ],
  ['zip', zip],
  ['range', range],
  ['len', ({ at }, value) => (value?.kind === 'list' ? lengthOf(value, at) : value && derived('length', at, [value]))],
  [
    'dict collections.OrderedDict types.SimpleNamespace Map HashMap LinkedHashMap TreeMap ConcurrentHashMap JSONObject JsonObject Map.copyOf Collections.emptyMap Object.fromEntries maps.Clone',
    toObject,
  ],
  ['Map.of ImmutableMap.of Collections.singletonMap', fromPairs],
  ['Map.entry', ({ run, at, values }) => tupleOf(run, values, at)],
  ['Map.ofEntries', (call) => toObject({ ...call, values: [writtenList(call)] })],
  ['Object.assign', assign],
  ['Object.keys maps.Keys', (call, object) => object && keysOf(call, object)],
  ['Object.values maps.Values', (call, object) => object && valuesOf(call, object)],
  ['Object.entries', (call, object) => object && pairsOf(call, object)],
]);
