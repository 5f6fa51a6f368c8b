import type { Json } from '../../json.js';
import { type Term } from '../logic/terms.js';
export declare function typeWords(types: number): string;
export declare function valueWords(values: readonly Json[]): string;
/** What a plain test asks, in words that can follow "is" or "must be". */
export declare function demandWords(term: Term): string | undefined;
/** The properties that a term asks for, in words that can follow "have". */
export declare function presenceWords(term: Term): string | undefined;
/** Whether one test is the other with a different number or text. */
export declare function isSameTest(a: Term, b: Term): boolean;
/** "`amount` is now at most 500, was 1000": the old test, without the words that the new one has just said. */
export declare function formerWords(before: Term, after: Term): string | undefined;
