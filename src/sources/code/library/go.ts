// What Go's syntax does that the common form has no node for.
import { anyNumberOf, flatMapItems, itemsOf, listOf, setItems, tupleOf } from '../evaluate/lists.js';
import { makeList, optionsOf } from '../evaluate/merge.js';
import { copyObject, setField, spreadInto } from '../evaluate/objects.js';
import type { Evaluation } from '../evaluate/run.js';
import { derived, scalar } from '../evaluate/unknown.js';
import type { CodeValue, ObjectValue } from '../evaluate/values.js';
import type { Site } from '../syntax/source-file.js';
import { type LibraryFunction, table } from './call.js';
import { numbered } from './list-operations.js';
import { pairsOf } from './object-methods.js';

const MAX_MADE = 500;

/** A struct is copied with the structs that it holds by value. */
function copyStruct(run: Evaluation, source: ObjectValue, at: Site, depth = 0): ObjectValue {
  const copy = copyObject(run, source, at);
  for (const cell of depth < 3 ? copy.fields.values() : []) {
    const { value } = cell;
    if (value?.kind === 'object' && value.type !== undefined && !value.isPointer)
      cell.value = copyStruct(run, value, value.at, depth + 1);
  }
  return copy;
}

const isStruct = (value: CodeValue | undefined): value is ObjectValue =>
  value?.kind === 'object' && value.type !== undefined && !value.isStandIn;

/** A card is left as it is, since each copy of one is weighed as a form of it. */
const copyPart = (run: Evaluation, value: CodeValue): CodeValue =>
  isStruct(value) && !value.isPointer && !value.type?.endsWith('Card') && !run.isSpent()
    ? copyStruct(run, value, value.at)
    : value;

/** `*pointer = value`. A pointer is the thing that it points to. */
const store: LibraryFunction = ({ run, at }, target, value) => {
  if (value && target?.kind === 'list') setItems(run, target, itemsOf(run, value, at));
  else if (value && target?.kind === 'object' && value !== target) {
    for (const key of target.fields.keys()) setField(run, target, key, undefined);
    spreadInto(run, target, value);
  } else run.pointerWrites += 1;
  return value;
};

export const GO_FUNCTIONS = table<LibraryFunction>([
  [
    'go.convert string a2a.TransportProtocol a2a.SecuritySchemeName a2a.ProtocolVersion a2a.SecuritySchemeScopes',
    (_, value) => value,
  ],
  ['go.copy', ({ run, at }, value) => (isStruct(value) && !value.isPointer ? copyStruct(run, value, at) : value)],
  ['go.dereference', ({ run, at }, value) => (isStruct(value) ? copyStruct(run, value, at) : value)],
  ['go.copyPart', ({ run }, value) => value && copyPart(run, value)],
  ['go.store', store],
  [
    'go.range',
    (call, source) => {
      const { run, at } = call;
      if (!source || source.kind === 'object') return source && pairsOf(call, source);
      return numbered(
        call,
        flatMapItems(run, itemsOf(run, source, at), at, (value) => [{ value: copyPart(run, value) }]),
      );
    },
  ],
  // The library functions that are known give only their first result.
  [
    'go.results',
    ({ run, at }, value) => {
      if (!value || optionsOf(value).some((option) => option.kind === 'list' && option.isTuple)) return value;
      return tupleOf(run, [value, derived('error', at, [value]), derived('error', at, [value])], at);
    },
  ],
  [
    'go.make',
    ({ run, at }, length) => {
      const count = length?.kind === 'scalar' && !length.runtime ? Number(length.value ?? 0) : Number.NaN;
      if (count <= MAX_MADE)
        return listOf(
          run,
          Array.from({ length: count }, () => scalar(null, at)),
          at,
        );
      return length && makeList(run.heap, [anyNumberOf(length, at)], at);
    },
  ],
]);
