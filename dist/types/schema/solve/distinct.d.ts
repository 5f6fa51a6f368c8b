import type { Json } from '../../json.js';
import type { Term } from '../logic/terms.js';
import { type Outcome, type Search } from './outcome.js';
/** Hands out different values of one term. */
export declare class Supply {
    private readonly term;
    private readonly search;
    private readonly favourite?;
    private readonly values;
    private readonly keys;
    constructor(term: Term, search: Search, favourite?: Json | undefined);
    /** Asked for in order, from 0. */
    at(index: number): Outcome;
}
/** A different value for each of the terms: a bipartite matching, by augmenting paths. */
export declare function distinctValues(wanted: readonly Term[], search: Search): Outcome<Json[]>;
