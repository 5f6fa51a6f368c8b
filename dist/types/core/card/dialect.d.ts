import { type Json, type JsonObject } from '../../util/json.js';
export type Dialect = 'a2a-0.1' | 'a2a-0.2' | 'a2a-0.3' | 'a2a-1.0' | 'capability-list';
export declare function readProtocolVersion(value: Json | undefined): {
    value: string;
    patch: number;
} | undefined;
export declare const listsSkills: (capabilities: Json | undefined) => capabilities is Json[];
/** The dialect of all but `supportedInterfaces`. */
export declare function legacyDialectOf(card: JsonObject): Dialect;
export declare const dialectOf: (card: JsonObject) => Dialect;
