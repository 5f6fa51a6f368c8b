import { type Outcome, type Problem, type Search } from './outcome.js';
export declare function solveArray(problem: Problem, search: Search): Outcome;
