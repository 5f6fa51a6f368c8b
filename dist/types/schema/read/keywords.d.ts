import { type Json, type JsonObject, type Path } from '../../json.js';
/** Drafts 4 to 7 are read alike. With no `$schema`, the keywords of every draft count. */
export type Draft = 7 | 2019 | 2020 | 'any';
interface Shape {
    /** What a value of the wrong shape should have been. */
    expected: string;
    fits: (value: Json) => boolean;
    /** Where the schemas inside the value are. */
    holds?: (value: Json) => Path[];
}
export declare const isSchema: (value: unknown) => value is JsonObject | boolean;
export declare function draftOf(schema: Json | undefined): Draft | undefined;
export declare const constrains: (keyword: string, draft: Draft) => boolean;
export declare const isPlumbing: (keyword: string) => boolean;
export declare const shapeOf: (keyword: string) => Shape | undefined;
/** Where the schemas directly inside this one are. */
export declare function subschemaPaths(schema: JsonObject): Path[];
export {};
