import { memo } from '../../../util/collections.js';
import type { Json, JsonObject } from '../../../util/json.js';
import { Budget, type Reserve } from '../budget.js';
import { Evaluator, type Truth } from '../logic/evaluate.js';
import { Profiles } from '../logic/profile.js';
import { NEVER, ofType, type Term, Terms } from '../logic/terms.js';
import { ARRAY, BOOLEAN, keyOf, NULL, NUMBER, OBJECT, STRING } from '../logic/types.js';
import { Languages } from '../text/languages.js';
import { solveArray } from './arrays.js';
import { Case, optionsOf } from './case.js';
import { solveNumber } from './numbers.js';
import { solveObject } from './objects.js';
import { EMPTY, firstOf, found, type Search, type SolverOutcome, TOO_LARGE, unknown } from './outcome.js';
import { solveString } from './strings.js';

const LARGEST_EXAMPLE = 2_000_000;
const TYPE_ORDER = [STRING, NUMBER, BOOLEAN, OBJECT, ARRAY, NULL];

/** Finds a value in a term, or proves that there is none. A is within B exactly when "A and not B" has none. */
export class Solver implements Search {
  readonly budget: Budget;
  readonly terms: Terms;
  readonly languages: Languages;
  readonly profiles: Profiles;
  private readonly evaluator: Evaluator;
  private readonly sizes = new Map<Json, number>();
  private readonly outcomes = new Map<Term, SolverOutcome>();
  private readonly options = new Map<Term, readonly Term[]>();
  /** The goals under way, and whether a search inside one has come back to it. */
  private readonly open = new Map<Term, boolean>();
  /** Goals that failed while an open goal was taken for empty. They are forgotten if it proves not to be. */
  private readonly provisional: Term[] = [];

  constructor(reserve?: Reserve) {
    this.budget = new Budget(reserve);
    this.terms = new Terms(this.budget);
    this.languages = new Languages(this.budget);
    this.profiles = new Profiles(this.terms, this.budget);
    this.evaluator = new Evaluator(this.languages, this.budget);
  }

  /** About how many characters a value takes. Found values share their parts, so a few steps can make a vast one. */
  sizeOf(value: Json): number {
    if (typeof value !== 'object' || value === null) return typeof value === 'string' ? value.length + 2 : 2;
    return memo(this.sizes, value, () => {
      const names = Array.isArray(value) ? 0 : Object.keys(value).join().length;
      return Object.values(value).reduce((sum: number, part) => sum + this.sizeOf(part), names + 2);
    });
  }

  holds(term: Term, value: Json): Truth {
    return this.evaluator.holds(term, value);
  }

  /** Runs `solve` within a share of the budget. Past that, the outcome is `unknown`. */
  decide(goal: Term): SolverOutcome {
    const outcome = this.budget.attempt(() => this.solve(goal));
    if (!outcome) this.forgetSince(0);
    this.open.clear();
    this.provisional.length = 0;
    return outcome ?? unknown();
  }

  solve(goal: Term): SolverOutcome {
    if (goal === NEVER) return EMPTY;
    const known = this.outcomes.get(goal);
    if (known) return known;
    // A goal met again inside itself counts as empty: its smallest value cannot hold another of its values.
    if (this.open.has(goal)) {
      this.open.set(goal, true);
      return EMPTY;
    }
    const start = this.provisional.length;
    this.open.set(goal, false);
    const assumptions = new Case(this.terms, this.profiles, this.budget);
    const outcome = assumptions.assume(goal) ? this.search(goal, assumptions, new Set()) : EMPTY;
    if (outcome.is !== 'empty' && this.open.get(goal)) this.forgetSince(start);
    this.open.delete(goal);
    this.outcomes.set(goal, outcome);
    if (outcome.is !== 'found') this.provisional.push(goal);
    return outcome;
  }

  private forgetSince(start: number): void {
    for (const goal of this.provisional.splice(start)) this.outcomes.delete(goal);
  }

  /** Guesses a value from the plain tests alone, and splits only on a choice that the guess does not meet. */
  private search(goal: Term, assumptions: Case, settled: Set<Term>): SolverOutcome {
    this.budget.enter();
    const guess = assumptions.listed ? this.pick(goal, assumptions) : this.guess(assumptions);
    if (guess.is === 'empty' || (assumptions.listed && guess.is === 'found')) return this.budget.leave(guess);
    const unmet = this.narrowestUnmet(assumptions, settled, guess);
    if (!unmet) return this.budget.leave(assumptions.doubt ? unknown(assumptions.doubt) : guess);
    settled.add(unmet.choice);
    const outcome = firstOf(unmet.options, (option) => {
      const undo = assumptions.mark();
      const result = assumptions.assume(option) ? this.search(goal, assumptions, settled) : EMPTY;
      undo();
      return result;
    });
    settled.delete(unmet.choice);
    return this.budget.leave(outcome);
  }

  private narrowestUnmet(
    assumptions: Case,
    settled: ReadonlySet<Term>,
    guess: SolverOutcome,
  ): { choice: Term; options: readonly Term[] } | undefined {
    let best: { choice: Term; options: readonly Term[] } | undefined;
    for (const choice of assumptions.choices) {
      this.budget.spend();
      if (settled.has(choice) || (guess.is === 'found' && this.holds(choice, guess.value))) continue;
      const all = memo(this.options, choice, () => optionsOf(choice, this.terms));
      this.budget.spend(all.length);
      if (all.some((option) => assumptions.knows(option))) continue;
      const options = all.filter((option) => assumptions.knows(option) !== false);
      if (options.length < (best?.options.length ?? Infinity)) best = { choice, options };
    }
    if (best || guess.is !== 'found' || !isExcluded(assumptions, guess.value)) return best;
    const choice = this.terms.not(this.spelledOut(guess.value));
    return { choice, options: optionsOf(choice, this.terms) };
  }

  /** Writes "equals this array or object" as plain tests, so that failing any one of them gives another value. */
  private spelledOut(value: Json): Term {
    const { terms } = this;
    const type = Array.isArray(value) ? ARRAY : OBJECT;
    const entries = Object.entries(value as JsonObject);
    const parts = entries.map(([name, part], index) =>
      terms.inside(type === ARRAY ? { index } : { name }, terms.among([part])),
    );
    const present =
      type === ARRAY ? terms.bound(ARRAY, false, entries.length) : terms.required(entries.map(([name]) => name));
    return terms.and([ofType(type), terms.bound(type, true, entries.length), present, ...parts]);
  }

  private pick(goal: Term, { listed, doubt, literals, excluded, types }: Case): SolverOutcome {
    return firstOf(listed?.values ?? [], ([key, value]) => {
      this.budget.spend();
      const truth = this.holds(goal, value);
      if (truth !== undefined) return truth ? found(value) : EMPTY;
      const refuted =
        !this.holds(ofType(types), value) ||
        excluded.some(({ values }) => values.has(key)) ||
        literals.some(({ atom, passes }) => this.holds(atom, value) === !passes);
      return refuted ? EMPTY : unknown(doubt ?? this.evaluator.doubt);
    });
  }

  private guess(assumptions: Case): SolverOutcome {
    const { types, literals: all } = assumptions;
    const tested = all.reduce((mask, { atom }) => mask | atom.on, 0);
    const allowed = TYPE_ORDER.filter((type) => type & types);
    const order =
      allowed.length > 1 ? allowed.toSorted((a, b) => Math.sign(b & tested) - Math.sign(a & tested)) : allowed;
    return firstOf(order, (type) => {
      const literals = all.filter(({ atom }) => atom.on === type);
      this.budget.spend(all.length + 5);
      const problem = { literals, isExcluded: (value: Json) => isExcluded(assumptions, value) };
      if (type === STRING) return solveString(problem, this);
      if (type === NUMBER) return solveNumber(problem, types & NUMBER, this);
      if (type === OBJECT || type === ARRAY) {
        const outcome = type === OBJECT ? solveObject(problem, this) : solveArray(problem, this);
        const size = outcome.is === 'found' ? this.sizeOf(outcome.value) : 0;
        if (size > LARGEST_EXAMPLE) return unknown(TOO_LARGE);
        this.budget.spend(size >> 6);
        return outcome;
      }
      return firstOf(type === NULL ? [null] : [true, false], (value) =>
        problem.isExcluded(value) ? EMPTY : found(value),
      );
    });
  }
}

function isExcluded({ excluded }: Case, value: Json): boolean {
  if (excluded.length === 0) return false;
  const key = keyOf(value);
  return excluded.some(({ values }) => values.has(key));
}
