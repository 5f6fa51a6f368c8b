import type { Json } from '../../json.js';
import { Budget, type Reserve } from '../budget.js';
import { type Truth } from '../logic/evaluate.js';
import { Profiles } from '../logic/profile.js';
import { type Term, Terms } from '../logic/terms.js';
import { Languages } from '../text/languages.js';
import { type Outcome, type Search } from './outcome.js';
/** Finds a value in a term, or proves that there is none. A is within B exactly when "A and not B" has none. */
export declare class Solver implements Search {
    readonly budget: Budget;
    readonly terms: Terms;
    readonly languages: Languages;
    readonly profiles: Profiles;
    private readonly evaluator;
    private readonly sizes;
    private readonly outcomes;
    private readonly options;
    /** The goals under way, and whether a search inside one has come back to it. */
    private readonly open;
    /** Goals that failed while others were open, and may have failed only because of that. */
    private readonly provisional;
    constructor(reserve?: Reserve);
    /** About how many characters a value takes. Found values share their parts, so a few steps can make a vast one. */
    sizeOf(value: Json): number;
    holds(term: Term, value: Json): Truth;
    /** `solve` within a share of the budget. */
    decide(goal: Term): Outcome;
    solve(goal: Term): Outcome;
    private forgetSince;
    /** Guesses a value from the plain tests alone, and splits only on a choice that the guess does not meet. */
    private search;
    private narrowestUnmet;
    /** An array or object as plain tests, each of which a search can then break. */
    private spelledOut;
    private pick;
    private guess;
}
