import { type Outcome, type Problem, type Search } from './outcome.js';
/** A number as near as can be to the bound that it must break, or else to 1. */
export declare function solveNumber({ literals, isExcluded }: Problem, types: number, search: Search): Outcome;
