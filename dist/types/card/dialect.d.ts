import { type Json, type JsonObject } from '../json.js';
import type { Dialect } from '../report/types.js';
export declare function readProtocolVersion(value: Json | undefined): {
    value: string;
    patch: number;
} | undefined;
export declare const listsSkills: (capabilities: Json | undefined) => capabilities is Json[];
/** The dialect of all but `supportedInterfaces`. */
export declare function legacyDialectOf(card: JsonObject): Dialect;
export declare const dialectOf: (card: JsonObject) => Dialect;
