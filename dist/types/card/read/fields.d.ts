import { type Json, type JsonObject, type Path } from '../../json.js';
import type { Details, Located } from '../model.js';
export declare const camelCase: (key: string) => string;
/** Makes sense of a value, or returns undefined to leave it among the details. */
export type Reader<T> = (value: Json, path: Path) => T | undefined;
export declare const asText: Reader<string>;
export declare const asFlag: Reader<boolean>;
export declare const asObject: Reader<JsonObject>;
/** The entries of a list. A lone value stands for a list of one. */
export declare function asList(value: Json, path: Path): Located<Json>[];
export declare const asTextList: Reader<Located<string>[]>;
export declare const entriesOf: (object: JsonObject, path: Path) => [string, Located<Json>][];
/** Shared, since a large card has very many objects with none. */
export declare const NO_DETAILS: Details;
/** One object of a card. It hands out fields in either spelling, and whatever nobody takes is its details. */
export declare class Fields {
    private readonly object;
    readonly path: Path;
    private readonly misspelt;
    private readonly taken;
    private kept?;
    constructor(object: JsonObject, path: Path, misspelt: Located<string>[]);
    child(object: JsonObject, path: Path): Fields;
    /** An A2A field. `null` is absent, and a snake_case spelling is noted. */
    take<T>(name: string, read: Reader<T>): Located<T> | undefined;
    /** A field with no one right spelling: the first of these names that makes sense. */
    takeAny<T>(names: readonly string[], read: Reader<T>): Located<T> | undefined;
    takeKey<T>(key: string, read: Reader<T>): Located<T> | undefined;
    /** Runs a reader, and also gives the fields that it took, as they are written. */
    recording<T>(read: (fields: Fields) => T): [result: T, written: Json];
    takeObject(name: string): Fields | undefined;
    /** Files known fields among the details under their own name, so that spelling and emptiness are no change. */
    describe(...names: string[]): void;
    keep(label: string, detail: Located<Json> | undefined): void;
    private file;
    /** Takes over the details of an object within this one. */
    absorb(prefix: string, inner: Fields): void;
    keys(): string[];
    /** Call it last, once every known field is taken. */
    details(): Details;
}
