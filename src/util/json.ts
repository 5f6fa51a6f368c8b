export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}

/** A place in a JSON document. Kept as segments, because a joined path cannot be split again. */
export type Path = readonly (string | number)[];

/** `concat` is slow, and a spread leaves spare room, which counts in a card with a million paths. */
export const pathTo = (path: Path, segment: string | number): Path => path.toSpliced(path.length, 0, segment);

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const objectsIn = (list: Json | undefined): JsonObject[] => (Array.isArray(list) ? list.filter(isObject) : []);

/** RFC 6901. */
export function toPointer(path: Path): string {
  let pointer = '';
  for (const segment of path) {
    const isPlain = typeof segment === 'number' || !/[~/]/.test(segment);
    pointer += `/${isPlain ? segment : segment.replaceAll('~', '~0').replaceAll('/', '~1')}`;
  }
  return pointer;
}

export const fromPointer = (pointer: string): string[] =>
  pointer
    .split('/')
    .slice(1)
    .map((segment) => (segment.includes('~') ? segment.replaceAll('~1', '/').replaceAll('~0', '~') : segment));

/** The value at a path. Own keys only: a card may name a key `constructor`. */
export function valueAt(root: Json | undefined, path: Path): Json | undefined {
  let value = root;
  for (const segment of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, segment)) return undefined;
    value = (value as JsonObject)[segment];
  }
  return value;
}

/** Equality that ignores the order of keys. */
export function sameJson(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => sameJson(item, b[i]));
  if (!isObject(a) || !isObject(b)) return false;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && sameJson(a[key], b[key]))
  );
}

/** Leaves out what is undefined, so that a report equals its own JSON. */
export function compact<T extends object>(object: T): T {
  const kept: Partial<T> = {};
  for (const key in object) if (object[key] !== undefined) kept[key] = object[key];
  return kept as T;
}
