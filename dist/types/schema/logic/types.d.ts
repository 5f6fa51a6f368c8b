import type { Json } from '../../json.js';
export declare const NULL = 1;
export declare const BOOLEAN = 2;
export declare const INTEGER = 4;
export declare const FRACTION = 8;
export declare const STRING = 16;
export declare const ARRAY = 32;
export declare const OBJECT = 64;
export declare const NUMBER: number;
export declare const ANY = 127;
export declare const TYPE_NAMES: ReadonlyMap<unknown, number>;
export declare function typeOf(value: Json): number;
/** A text that two values share exactly when JSON Schema calls them equal. */
export declare function keyOf(value: Json): string;
