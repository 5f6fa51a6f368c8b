import type { Budget } from '../budget.js';
import type { Profiles } from '../logic/profile.js';
import type { Term, TermOf, Terms } from '../logic/terms.js';
import type { Literal } from './outcome.js';
/** What is assumed of one value so far: plain tests, and choices that are still open. */
export declare class Case {
    private readonly terms;
    private readonly profiles;
    private readonly budget;
    types: number;
    /** The shortest list that the value must be in. */
    listed: TermOf<'enum'> | undefined;
    /** The keyword of an assumption that no value can be checked against. */
    doubt: string | undefined;
    readonly literals: Literal[];
    readonly excluded: TermOf<'enum'>[];
    readonly choices: Term[];
    private readonly assumed;
    private readonly trail;
    constructor(terms: Terms, profiles: Profiles, budget: Budget);
    /** Returns a function that takes back all that is assumed after this call. */
    mark(): () => void;
    /** Whether it has been assumed, or its opposite has, or neither. */
    knows(term: Term): boolean | undefined;
    /** False on a plain contradiction. */
    assume(term: Term, passes?: boolean): boolean;
    private narrow;
}
/** The ways to meet one of a case's choices. */
export declare function optionsOf(choice: Term, terms: Terms): readonly Term[];
