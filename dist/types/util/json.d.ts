export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
    [key: string]: Json;
}
/** A place in a JSON document. Kept as segments, because a joined path cannot be split again. */
export type Path = readonly (string | number)[];
/** `concat` is slow, and a spread leaves spare room, which counts in a card with a million paths. */
export declare const pathTo: (path: Path, segment: string | number) => Path;
export declare const isObject: (value: unknown) => value is JsonObject;
export declare const objectsIn: (list: Json | undefined) => JsonObject[];
/** RFC 6901. */
export declare function toPointer(path: Path): string;
export declare const fromPointer: (pointer: string) => string[];
/** The value at a path. Own keys only: a card may name a key `constructor`. */
export declare function valueAt(root: Json | undefined, path: Path): Json | undefined;
/** Equality that ignores the order of keys. */
export declare function sameJson(a: Json | undefined, b: Json | undefined): boolean;
/** Leaves out what is undefined, so that a report equals its own JSON. */
export declare function compact<T extends object>(object: T): T;
