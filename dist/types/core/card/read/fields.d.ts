import { type Json, type JsonObject, type Path } from '../../../util/json.js';
import type { Details, Located } from '../model.js';
export declare const camelCase: (key: string) => string;
export declare const snakeCase: (key: string) => string;
/** Makes sense of a value, or returns undefined to leave it among the details. */
export type FieldReader<T> = (value: Json, path: Path) => T | undefined;
export declare const asIs: FieldReader<Json>;
export declare const asText: FieldReader<string>;
export declare const asFlag: FieldReader<boolean>;
export declare const asObject: FieldReader<JsonObject>;
/** The entries of a list. A lone value stands for a list of one. */
export declare function asList(value: Json, path: Path): Located<Json>[];
export declare const asTextList: FieldReader<Located<string>[]>;
export declare const entriesOf: (object: JsonObject, path: Path) => [string, Located<Json>][];
/** Shared, since a large card has very many objects with none. */
export declare const NO_DETAILS: Details;
/** What a reader made of some fields of an object. */
export interface Recording<T> {
    /** Those fields, as JSON. */
    text: string;
    result: T;
    details: Details;
    misspelt: Located<string>[];
}
/** One object of a card. It hands out fields in either spelling, and whatever nobody takes is its details. */
export declare class Fields {
    private readonly object;
    readonly path: Path;
    private readonly misspelt;
    /** The keys that nobody has taken. Most fields that are asked for are absent, and this says so at once. */
    private readonly left;
    private readonly hasSnakeCase;
    private kept?;
    constructor(object: JsonObject, path: Path, misspelt: Located<string>[]);
    child(object: JsonObject, path: Path): Fields;
    /** An A2A field. `null` is absent, and a snake_case spelling is noted. */
    take<T>(name: string, read: FieldReader<T>): Located<T> | undefined;
    /** A field with no one right spelling: the first of these names that makes sense. */
    takeAny<T>(names: readonly string[], read: FieldReader<T>): Located<T> | undefined;
    takeKey<T>(key: string, read: FieldReader<T>): Located<T> | undefined;
    /**
     * Runs a reader on just these fields, and notes what it did. When `earlier` was made from the same values, as it is for
     * most parts of two revisions, it is used again.
     */
    recording<T>(names: readonly string[], read: (fields: Fields) => T, earlier?: Recording<T>): Recording<T>;
    takeObject(name: string): Fields | undefined;
    /** Files known fields among the details under their own name, so that spelling and emptiness are no change. */
    describe(...names: string[]): void;
    keep(label: string, detail: Located<Json> | undefined): void;
    private file;
    /** Takes over the details of an object within this one. */
    absorb(prefix: string, inner: Fields): void;
    has(key: string): boolean;
    /** Whether any of these keys is there, and not taken. */
    hasAny(keys: ReadonlySet<string>): boolean;
    keys(): string[];
    /** Call it last, once every known field is taken. */
    details(): Details;
}
