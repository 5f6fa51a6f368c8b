import { memo } from '../../../util/collections.js';
import { isObject, type Json, type JsonObject, type Path, pathTo } from '../../../util/json.js';
import { refuseCrowded } from '../limits.js';
import type { Details, Located } from '../model.js';

export const camelCase = (key: string): string =>
  /[_-]/.test(key) ? key.replace(/(?<=[a-z\d])[_-]([a-z])/g, (_, c: string) => c.toUpperCase()) : key;

const snakeSpellings = new Map<string, string>();

export const snakeCase = (key: string): string =>
  memo(snakeSpellings, key, () => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`));

/** Makes sense of a value, or returns undefined to leave it among the details. */
export type FieldReader<T> = (value: Json, path: Path) => T | undefined;

export const asIs: FieldReader<Json> = (value) => value;

export const asText: FieldReader<string> = (value) =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;

export const asFlag: FieldReader<boolean> = (value) => {
  if (typeof value === 'boolean') return value;
  return typeof value === 'string' && /^(?:true|false)$/i.test(value) ? value.toLowerCase() === 'true' : undefined;
};

export const asObject: FieldReader<JsonObject> = (value) => (isObject(value) ? value : undefined);

/** The entries of a list. A lone value stands for a list of one. */
export function asList(value: Json, path: Path): Located<Json>[] {
  if (!Array.isArray(value)) return [{ value, path }];
  refuseCrowded(path, value.length);
  return value.map((item, index) => ({ value: item, path: pathTo(path, index) }));
}

export const asTextList: FieldReader<Located<string>[]> = (value, path) =>
  isObject(value)
    ? undefined
    : asList(value, path).filter((item): item is Located<string> => typeof item.value === 'string');

function keysOf(object: JsonObject, path: Path): string[] {
  const keys = Object.keys(object);
  refuseCrowded(path, keys.length);
  return keys;
}

export const entriesOf = (object: JsonObject, path: Path): [string, Located<Json>][] =>
  keysOf(object, path).map((key) => [key, { value: object[key] ?? null, path: pathTo(path, key) }]);

/** Shared, since a large card has very many objects with none. */
export const NO_DETAILS: Details = new Map();

const isEmpty = (value: Json): boolean =>
  typeof value === 'string' || Array.isArray(value)
    ? value.length === 0
    : isObject(value) && Object.keys(value).length === 0;

/** What a reader made of some fields of an object. */
export interface Recording<T> {
  /** Those fields, as JSON. */
  text: string;
  result: T;
  details: Details;
  misspelt: Located<string>[];
}

/** One object of a card. It hands out fields in either spelling, and whatever nobody takes is its details. */
export class Fields {
  /** The keys that nobody has taken. Most fields that are asked for are absent, and this says so at once. */
  private readonly left = new Set<string>();
  private readonly hasSnakeCase: boolean = false;
  private kept?: Map<string, Located<Json>>;

  constructor(
    private readonly object: JsonObject,
    readonly path: Path,
    private readonly misspelt: Located<string>[],
  ) {
    for (const key of keysOf(object, path)) {
      if (object[key] === null) continue;
      this.left.add(key);
      this.hasSnakeCase ||= key.includes('_');
    }
  }

  child(object: JsonObject, path: Path): Fields {
    return new Fields(object, path, this.misspelt);
  }

  /** An A2A field. `null` is absent, and a snake_case spelling is noted. */
  take<T>(name: string, read: FieldReader<T>): Located<T> | undefined {
    const exact = this.takeKey(name, read);
    if (exact || !this.hasSnakeCase) return exact;
    const found = this.takeKey(snakeCase(name), read);
    if (found) this.misspelt.push({ value: name, path: found.path });
    return found;
  }

  /** A field with no one right spelling: the first of these names that makes sense. */
  takeAny<T>(names: readonly string[], read: FieldReader<T>): Located<T> | undefined {
    if (this.left.size === 0) return undefined;
    for (const name of names) {
      const found = this.takeKey(name, read) ?? (this.hasSnakeCase && this.takeKey(snakeCase(name), read));
      if (found) return found;
    }
    return undefined;
  }

  takeKey<T>(key: string, read: FieldReader<T>): Located<T> | undefined {
    if (!this.left.has(key)) return undefined;
    const path = pathTo(this.path, key);
    const value = read(this.object[key] ?? null, path);
    if (value === undefined) return undefined;
    this.left.delete(key);
    return { value, path };
  }

  /**
   * Runs a reader on just these fields, and notes what it did. When `earlier` was made from the same values, as it is for
   * most parts of two revisions, it is used again.
   */
  recording<T>(names: readonly string[], read: (fields: Fields) => T, earlier?: Recording<T>): Recording<T> {
    const written: JsonObject = {};
    for (const key of this.hasSnakeCase ? [...names, ...names.map(snakeCase)] : names)
      if (this.left.delete(key)) written[key] = this.object[key] ?? null;
    let recording = earlier;
    const text = JSON.stringify(written);
    if (recording?.text !== text) {
      const fields = new Fields(written, this.path, []);
      recording = { text, result: read(fields), details: fields.details(), misspelt: fields.misspelt };
    }
    for (const [label, detail] of recording.details) this.file(label, detail);
    for (const slip of recording.misspelt) this.misspelt.push(slip);
    return recording;
  }

  takeObject(name: string): Fields | undefined {
    const found = this.take(name, asObject);
    return found && this.child(found.value, found.path);
  }

  /** Files known fields among the details under their own name, so that spelling and emptiness are no change. */
  describe(...names: string[]): void {
    for (const name of names) this.keep(name, this.take(name, asIs));
  }

  keep(label: string, detail: Located<Json> | undefined): void {
    if (detail && !isEmpty(detail.value)) this.file(label, detail);
  }

  private file(label: string, detail: Located<Json>): void {
    this.kept = (this.kept ?? new Map()).set(label, detail);
  }

  /** Takes over the details of an object within this one. */
  absorb(prefix: string, inner: Fields): void {
    for (const [label, detail] of inner.details()) this.file(prefix ? `${prefix}.${label}` : label, detail);
  }

  has(key: string): boolean {
    return this.left.has(key);
  }

  /** Whether any of these keys is there, and not taken. */
  hasAny(keys: ReadonlySet<string>): boolean {
    for (const key of this.left) if (keys.has(key)) return true;
    return false;
  }

  keys(): string[] {
    return [...this.left];
  }

  /** Call it last, once every known field is taken. */
  details(): Details {
    for (const key of this.left) this.file(key, { value: this.object[key] ?? null, path: pathTo(this.path, key) });
    return this.kept ?? NO_DETAILS;
  }
}
