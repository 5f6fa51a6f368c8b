import type { Json } from '../../../util/json.js';
import type { Budget } from '../budget.js';
import type { Truth } from '../logic/evaluate.js';
import type { Atom, Term, Terms } from '../logic/terms.js';
import type { Languages } from '../text/languages.js';

export interface Solution<T = Json> {
  is: 'found';
  value: T;
}

/** `empty`: no such value exists. `unknown`: the search could not tell, because of `keyword` or else a limit. */
export type Failure = { is: 'empty' } | { is: 'unknown'; keyword?: string };
export type SolverOutcome<T = Json> = Solution<T> | Failure;

/** Causes of `unknown` that are no keyword. */
export const TOO_LARGE = 'too large';
export const DISPUTED = 'disputed';
export const NO_SCHEMA = 'no schema';

export const EMPTY: Failure = { is: 'empty' };
export const found = <T>(value: T): Solution<T> => ({ is: 'found', value });
export const unknown = (keyword?: string): Failure => ({ is: 'unknown', keyword });

/** The first value found among the options. The outcome is `empty` only if every option's is. */
export function firstOf<T, R>(options: Iterable<T>, attempt: (option: T) => SolverOutcome<R>): SolverOutcome<R> {
  let failure: Failure = EMPTY;
  for (const option of options) {
    const outcome = attempt(option);
    if (outcome.is === 'found') return outcome;
    if (failure.is === 'empty') failure = outcome;
  }
  return failure;
}

/** A test that the value must pass, or must fail. */
export interface Literal {
  atom: Atom;
  passes: boolean;
}

/** All that is asked of a value of one type. */
export interface SolverTask {
  literals: readonly Literal[];
  isExcluded: (value: Json) => boolean;
}

/** What the search for one type of value needs from the solver. */
export interface Search {
  terms: Terms;
  budget: Budget;
  languages: Languages;
  solve(goal: Term): SolverOutcome;
  holds(term: Term, value: Json): Truth;
}

/** The length or count that the literals allow. */
export function sizeRange(literals: readonly Literal[]): { least: number; most: number } {
  let [least, most] = [0, Infinity];
  for (const { atom, passes } of literals) {
    if (atom.kind !== 'bound') continue;
    if (atom.upper === passes) most = Math.min(most, passes ? atom.limit : atom.limit - 1);
    else least = Math.max(least, passes ? atom.limit : atom.limit + 1);
  }
  return { least, most };
}

export function meets(literals: readonly Literal[], value: Json, search: Search): boolean {
  return literals.every(({ atom, passes }) => search.holds(atom, value) === passes);
}
