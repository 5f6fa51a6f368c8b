/** Code points as sorted, separate, inclusive ranges. */
export type Characters = readonly (readonly [number, number])[];
export declare const EVERY_CHARACTER: Characters;
export declare const WORD: Characters;
export declare const DIGIT: Characters;
export declare const LINE_END: Characters;
export declare const SPACE: Characters;
export declare const includes: (set: Characters, code: number) => boolean;
export declare function union(sets: readonly Characters[]): Characters;
export declare function complement(set: Characters): Characters;
/** With the capitals of its ASCII letters. */
export declare function withCapitals(set: Characters): Characters;
/** The characters of an escape such as `\p{Letter}`, as this JavaScript engine knows them. */
export declare const unicodeProperty: (source: string) => Characters;
/** One character, as readable as can be, for each class of characters that none of the sets tells apart. */
export declare function representatives(sets: readonly Characters[], spend: (steps: number) => void): number[];
