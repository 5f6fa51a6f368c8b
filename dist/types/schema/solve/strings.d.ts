import { type Outcome, type Problem, type Search } from './outcome.js';
export declare function solveString({ literals, isExcluded }: Problem, search: Search): Outcome;
