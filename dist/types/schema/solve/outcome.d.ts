import type { Json } from '../../json.js';
import type { Budget } from '../budget.js';
import type { Truth } from '../logic/evaluate.js';
import type { Atom, Term, Terms } from '../logic/terms.js';
import type { Languages } from '../text/languages.js';
export interface Found<T = Json> {
    is: 'found';
    value: T;
}
/** There is provably none, or the search was stopped by a keyword. */
export type Failure = {
    is: 'empty';
} | {
    is: 'unknown';
    keyword?: string;
};
export type Outcome<T = Json> = Found<T> | Failure;
/** Causes of `unknown` that are no keyword. */
export declare const TOO_LARGE = "too large";
export declare const DISPUTED = "disputed";
export declare const EMPTY: Failure;
export declare const found: <T>(value: T) => Found<T>;
export declare const unknown: (keyword?: string) => Failure;
/** The first option that works. It is empty only if every option is. */
export declare function firstOf<T, R>(options: Iterable<T>, attempt: (option: T) => Outcome<R>): Outcome<R>;
/** A test that the value must pass, or must fail. */
export interface Literal {
    atom: Atom;
    passes: boolean;
}
/** All that is asked of a value of one type. */
export interface Problem {
    literals: readonly Literal[];
    isExcluded: (value: Json) => boolean;
}
/** What the search for one type of value needs from the whole. */
export interface Search {
    terms: Terms;
    budget: Budget;
    languages: Languages;
    solve(goal: Term): Outcome;
    holds(term: Term, value: Json): Truth;
}
/** The length or count that the literals allow. */
export declare function sizeRange(literals: readonly Literal[]): {
    least: number;
    most: number;
};
export declare function meets(literals: readonly Literal[], value: Json, search: Search): boolean;
