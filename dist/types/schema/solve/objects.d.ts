import { type Outcome, type Problem, type Search } from './outcome.js';
export declare function solveObject({ literals }: Problem, search: Search): Outcome;
