// Lists, and the streams and sequences that are made from them. Names are in lower case.

import {
  addItems,
  anyNumberOf,
  blurList,
  flatMapItems,
  isCertain,
  itemsOf,
  positional,
  setItems,
  tupleOf,
} from '../evaluate/lists.js';
import { isSame, makeList } from '../evaluate/merge.js';
import { makeObject, setField, spreadInto } from '../evaluate/objects.js';
import { asCondition, contains, truthOf } from '../evaluate/operators.js';
import type { Evaluation } from '../evaluate/run.js';
import { derived, isNothing, scalar } from '../evaluate/unknown.js';
import type { CallArguments, CodeValue, ListItem, ListValue } from '../evaluate/values.js';
import type { Site } from '../syntax/source-file.js';
import { type LibraryCall, table } from './call.js';
import {
  callBack,
  copyList,
  distinct,
  filterList,
  flatMap,
  givenItems,
  joinList,
  type ListMethod,
  lengthOf,
  mapList,
  numbered,
  sortedItems,
} from './list-operations.js';

const numberIn = (value: CodeValue | undefined): number | undefined =>
  value?.kind === 'scalar' && typeof value.value === 'number' && !value.runtime ? value.value : undefined;

const slice: ListMethod = ({ run, at }, list, from, to) => {
  if (isNothing(from) && isNothing(to)) return copyList(run, list, at);
  const isKnown =
    [from, to].every((bound) => isNothing(bound) || numberIn(bound) !== undefined) && isCertain(list.content.value);
  return isKnown ? makeList(run.heap, list.content.value.slice(numberIn(from), numberIn(to)), at) : undefined;
};

function insert(
  { run, at }: LibraryCall,
  list: ListValue,
  position: number | undefined,
  items: ListItem[],
  removed = 0,
): CodeValue {
  const present = list.content.value;
  if (removed > 0 && (position === undefined || !isCertain(present))) blurList(run, list, 'remove', at);
  else setItems(run, list, present.toSpliced(position ?? present.length, removed, ...items));
  return derived('changed', at, []);
}

const append: ListMethod = (call, list, first, second) => {
  const { run, at } = call;
  if (at.file.language === 'java' && second && numberIn(first) !== undefined)
    return insert(call, list, numberIn(first), [{ value: second }]);
  addItems(run, list, givenItems(call));
  return list;
};

/** Jackson's `addObject`. */
const appendObject: ListMethod = ({ run, at }, list) => {
  const value = makeObject(run, at);
  addItems(run, list, [{ value }]);
  return value;
};

const concat: ListMethod = ({ run, at, values }, list) => {
  const added = values.flatMap((value) =>
    value.kind === 'list' || value.kind === 'unknown' ? itemsOf(run, value, at) : [{ value }],
  );
  return makeList(run.heap, [...itemsOf(run, list, at), ...added], at);
};

const remove: ListMethod = (call, list, unwanted) => {
  const items = list.content.value;
  const position = unwanted ? items.findIndex(({ value }) => isSame(value, unwanted)) : -1;
  if (position < 0) return insert(call, list, call.at.file.language === 'java' ? numberIn(unwanted) : undefined, [], 1);
  setItems(call.run, list, items.toSpliced(position, 1));
  return derived('changed', call.at, []);
};

const removeWhere: ListMethod = (call, list, callback) => {
  if (callback?.kind !== 'function') return insert(call, list, undefined, [], 1);
  const kept = flatMapItems(call.run, list.content.value, call.at, (value, position) => {
    const goes = callBack(call, callback, value, position);
    const truth = truthOf(goes, call.at);
    return truth ? [] : [{ value, maybe: truth === false ? undefined : asCondition(goes, call.at) }];
  });
  setItems(call.run, list, kept.content.value);
  return list;
};

const first: ListMethod = (call, list, callback) => {
  const found = callback ? filterList(call, list, callback) : list;
  const items = found?.kind === 'list' ? found.content.value : [];
  const [item] = items;
  if (!item) return scalar(undefined, call.at);
  return isCertain([item]) ? item.value : derived('first', call.at, [list]);
};

const toObject: ListMethod = (call, list, key, value) => {
  const { run, at } = call;
  const pairs = flatMapItems(run, list.content.value, at, (item, position) => [
    { value: tupleOf(run, [callBack(call, key, item, position), callBack(call, value, item, position)], at) },
  ]);
  const object = makeObject(run, at);
  spreadInto(run, object, pairs);
  return object;
};

const collect: ListMethod = (call, list, collector) => {
  const name = collector?.kind === 'unknown' ? collector.expression : '';
  if (/^to(?:Unmodifiable|Immutable)?List|^toCollection/.test(name)) return copyList(call.run, list, call.at);
  return /^to\w*Set/.test(name) ? distinct(call, list) : undefined;
};

const inPlace =
  (reorder: (call: LibraryCall, list: ListValue) => ListItem[]): ListMethod =>
  (call, list) => {
    if (call.at.file.language === 'csharp' && !call.isDiscarded)
      return makeList(call.run.heap, reorder(call, list), call.at);
    setItems(call.run, list, reorder(call, list));
    return list;
  };

const METHODS = table<ListMethod>([
  ['addobject', appendObject],
  ['push add addlast', append],
  [
    'append',
    (call, list, ...values) =>
      call.at.file.language === 'csharp'
        ? makeList(call.run.heap, [...list.content.value, ...givenItems(call)], call.at)
        : append(call, list, ...values),
  ],
  [
    'extend addall addrange update unionwith mergefrom',
    (call, list, ...values) =>
      insert(
        call,
        list,
        undefined,
        values.slice(-1).flatMap((value) => (value ? itemsOf(call.run, value, call.at) : [])),
      ),
  ],
  ['unshift addfirst', (call, list) => insert(call, list, 0, givenItems(call))],
  ['insert', (call, list, position) => insert(call, list, numberIn(position), givenItems(call).slice(1))],
  [
    'splice',
    (call, list, position, count) =>
      insert(
        call,
        list,
        numberIn(count) === undefined ? undefined : numberIn(position),
        givenItems(call).slice(2),
        numberIn(count) ?? 1,
      ),
  ],
  ['pop removeat removelast', (call, list, position) => insert(call, list, position ? numberIn(position) : -1, [], 1)],
  ['shift removefirst', (call, list) => insert(call, list, 0, [], 1)],
  ['remove discard delete', remove],
  ['removeif removeall', removeWhere],
  ['clear', inPlace(() => [])],
  ['sort', inPlace(sortedItems)],
  ['reverse', inPlace((_, list) => list.content.value.toReversed())],
  [
    'sorted tosorted orderby order orderbydescending',
    (call, list) => makeList(call.run.heap, sortedItems(call, list), call.at),
  ],
  [
    'copy clone stream tolist toarray values build asreadonly asenumerable toimmutablelist toimmutablearray cast iterator',
    ({ run, at }, list) => copyList(run, list, at),
  ],
  ['collect', collect],
  ['distinct tohashset', distinct],
  ['map select convertall foreach', mapList],
  ['filter where findall', filterList],
  ['flatmap selectmany flat', flatMap],
  ['concat union', concat],
  ['slice sublist', slice],
  ['skip', (call, list, count) => slice(call, list, count)],
  ['take limit', (call, list, count) => slice(call, list, undefined, count)],
  ['find first firstordefault findfirst getfirst single', first],
  [
    'get at elementat',
    ({ at }, list, position) =>
      (isCertain(list.content.value)
        ? list.content.value.at(numberIn(position) ?? Number.POSITIVE_INFINITY)?.value
        : undefined) ?? derived('item', at, [list]),
  ],
  ['getkey', (_, pair) => pair.content.value[0]?.value],
  ['getvalue', (_, pair) => pair.content.value[1]?.value],
  ['todictionary', toObject],
  ['entries', numbered],
  ['join', (call, list, separator) => joinList(call, list, separator ?? scalar(',', call.at))],
  ['includes contains has', ({ at }, list, item) => item && contains(list, item, at)],
  ['size count', ({ at }, list, test) => (test ? undefined : lengthOf(list, at))],
  [
    'isempty',
    ({ at }, list) => (isCertain(list.content.value) ? scalar(list.content.value.length === 0, at) : undefined),
  ],
  [
    'reduce',
    (call, list, callback, initial) => {
      if (!callback || !initial || !isCertain(list.content.value) || !call.at.file.language?.endsWith('script'))
        return undefined;
      return list.content.value.reduce(
        (sum: CodeValue, { value }, position) =>
          call.run.call(callback, positional(sum, value, scalar(position, call.at)), call.at),
        initial,
      );
    },
  ],
]);

const ONLY_READS =
  /^(?:some|every|any|all|\w+match|\w*index\w*|keys|to\w+|equals|hashcode|last\w*|groupby|sum|min|max|orelse\w*|ifpresent|with|oftype|distinctby|aggregate|then|catch|thenby|peek|except|prepend|trimexcess)$/;

export function callListMethod(
  run: Evaluation,
  list: ListValue,
  name: string,
  args: CallArguments,
  at: Site,
): CodeValue | undefined {
  const lower = name.toLowerCase();
  // A repeated field of a protocol buffer makes the item that it adds.
  if (lower === 'add' && at.file.language === 'python' && args.values.length === 0) {
    const item = makeObject(run, at, { type: '' });
    for (const [key, value] of args.named) setField(run, item, key, value);
    addItems(run, list, [{ value: item }]);
    return item;
  }
  const method = METHODS.get(lower);
  if (method) return method({ ...args, run, at }, list, ...args.values) ?? derived(name, at, [list, ...args.values]);
  if (/^(?:orelse\w*|ifpresent)$/.test(lower)) return undefined;
  if (!ONLY_READS.test(lower)) blurList(run, list, name, at, args.values);
  return derived(name, at, [list, ...args.values]);
}

/** A method that only a list has shows an unknown value to be one. */
export function callAsList(
  run: Evaluation,
  value: CodeValue,
  name: string,
  args: CallArguments,
  at: Site,
): CodeValue | undefined {
  if (!/^(?:map|select|foreach|filter|where|flatmap|selectmany|stream|tolist|toarray|concat)$/i.test(name))
    return undefined;
  return callListMethod(run, makeList(run.heap, [anyNumberOf(value, at)], at), name, args, at);
}
