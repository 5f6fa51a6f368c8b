// What Go's syntax does that the common form has no node for.
import { anyNumberOf, listOf, tupleOf } from '../evaluate/lists.js';
import { makeList, optionsOf } from '../evaluate/merge.js';
import { copyObject } from '../evaluate/objects.js';
import type { Evaluation } from '../evaluate/run.js';
import { derived, scalar } from '../evaluate/unknown.js';
import type { CodeValue, ObjectValue } from '../evaluate/values.js';
import type { Site } from '../syntax/source-file.js';
import { type LibraryFunction, table } from './call.js';
import { numbered } from './list-methods.js';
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

export const GO_FUNCTIONS = table<LibraryFunction>([
  [
    'go.convert string a2a.TransportProtocol a2a.SecuritySchemeName a2a.ProtocolVersion a2a.SecuritySchemeScopes',
    (_, value) => value,
  ],
  ['go.copy', ({ run, at }, value) => (isStruct(value) && !value.isPointer ? copyStruct(run, value, at) : value)],
  ['go.dereference', ({ run, at }, value) => (isStruct(value) ? copyStruct(run, value, at) : value)],
  ['go.range', (call, source) => source && (source.kind === 'object' ? pairsOf(call, source) : numbered(call, source))],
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
