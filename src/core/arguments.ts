// What the library's callers can get wrong, and would otherwise get a wrong answer or no answer for.

import { GuardError } from '../util/errors.js';
import { MAX_DEPTH } from './card/limits.js';

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** A file that is not found counts as a remote `$ref`, so files in another shape would hide their breaks. */
export function refuseBadFiles(files: unknown): void {
  const isSide = ([side, texts]: [string, unknown]): boolean =>
    (side === 'base' || side === 'head') && Object.values(texts ?? {}).every((text) => typeof text === 'string');
  if (!Object.entries(files ?? {}).every(isSide)) {
    throw new GuardError(
      "`files` must be `{ base, head }`, each an object of JSON texts by path from the card's folder",
    );
  }
}

/** `cleared` keeps the walk linear where one object stands in many places. */
function holdsItself(value: unknown, holders = new Set<object>(), cleared = new Set<object>()): boolean {
  if (!isNested(value) || cleared.has(value) || holders.size > MAX_DEPTH) return false;
  if (holders.has(value)) return true;
  holders.add(value);
  if (Object.values(value).some((member) => holdsItself(member, holders, cleared))) return true;
  holders.delete(value);
  cleared.add(value);
  return false;
}

export function refuseBadSchema(side: 'old' | 'new', schema: unknown): void {
  if (schema === undefined || typeof schema === 'string') {
    throw new GuardError(`The ${side} schema must be a parsed JSON Schema; \`true\` allows any value`);
  }
  if (holdsItself(schema)) {
    throw new GuardError(`The ${side} schema holds itself, as one does once it is dereferenced. Keep its \`$ref\``);
  }
}
