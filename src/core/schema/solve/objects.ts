import { once } from '../../../util/collections.js';
import type { Json } from '../../../util/json.js';
import { NEVER, ofType, type Term, type TermOf } from '../logic/terms.js';
import { STRING } from '../logic/types.js';
import { Supply } from './distinct.js';
import {
  EMPTY,
  type Failure,
  firstOf,
  found,
  type Search,
  type SolverOutcome,
  type SolverTask,
  sizeRange,
  TOO_LARGE,
  unknown,
} from './outcome.js';

/** The properties chosen so far, each with what is asked of it beyond the rules for its name. */
type Chosen = ReadonlyMap<string, readonly Term[]>;

const LARGEST_EXAMPLE = 20_001;
const SPARE_NAME = 'extra';

export function solveObject({ literals }: SolverTask, search: Search): SolverOutcome {
  const { terms, budget } = search;
  const { least, most } = sizeRange(literals);
  const tables: ReadonlyMap<string, Term>[] = [];
  const rules: TermOf<'each'>[] = [];
  const toBreak: TermOf<'each'>[] = [];
  const required = new Set<string>();
  const asked = new Map<string, Term[]>();
  const absent = new Set<string>();
  // The solver has split a failing `properties` or `required` into single names.
  for (const { atom, passes } of literals) {
    if (atom.kind === 'each') (passes ? rules : toBreak).push(atom);
    else if (atom.kind === 'required') for (const name of atom.names) (passes ? required : absent).add(name);
    else if (atom.kind === 'properties' && passes) tables.push(atom.terms);
    else if (atom.kind === 'properties') {
      for (const [name, term] of atom.terms) asked.set(name, [...(asked.get(name) ?? []), terms.not(term)]);
    }
  }
  if (least > most) return EMPTY;

  function valueFor(name: string, extra: readonly Term[] = []): SolverOutcome {
    if (absent.has(name)) return EMPTY;
    budget.spend(tables.length + 1);
    const truths = rules.map(({ keys }) => search.holds(keys, name));
    const applied = rules.filter((_, index) => truths[index]).map(({ term }) => term);
    const outcome = search.solve(
      terms.and([...tables.flatMap((table) => table.get(name) ?? []), ...applied, ...extra]),
    );
    return outcome.is === 'found' && truths.includes(undefined) ? unknown('patternProperties') : outcome;
  }

  const named = once(() => [
    ...new Set([...tables.flatMap((table) => [...table.keys()]), ...required, ...asked.keys(), ...absent]),
  ]);

  /** The names that no literal mentions, less those that are forbidden. */
  const unnamed = once(() => {
    const closed = rules.filter(({ term }) => term === NEVER).map(({ keys }) => terms.not(keys));
    return terms.and([ofType(STRING), terms.not(terms.among(named())), ...closed]);
  });

  /** The `unnamed` names in classes: each rule applies to all of a class or to none of it. */
  const classes = once(() => {
    return [...new Set([...toBreak, ...rules].map(({ keys }) => keys))].reduce(
      (all, keys) =>
        all
          .flatMap((names) => [terms.and([names, keys]), terms.and([names, terms.not(keys)])])
          .filter((names) => search.solve(names).is !== 'empty'),
      [unnamed()],
    );
  });

  function* spareNames(chosen: Chosen, wanted: (name: string) => boolean): Generator<SolverOutcome> {
    for (const names of classes()) {
      const supply = new Supply(names, search, SPARE_NAME);
      for (let index = 0; ; index++) {
        const name = supply.at(index);
        if (name.is === 'unknown') yield name;
        if (name.is !== 'found') break;
        if (chosen.has(name.value as string)) continue;
        yield name;
        if (!wanted(name.value as string)) break;
      }
    }
  }

  function complete(chosen: Chosen): SolverOutcome {
    const values = new Map<string, Json>();
    let failure: Failure = EMPTY;
    const add = (name: string): SolverOutcome => {
      const outcome = valueFor(name, chosen.get(name));
      if (outcome.is === 'found') values.set(name, outcome.value);
      else if (outcome.is === 'unknown') failure = outcome;
      return outcome;
    };
    for (const name of chosen.keys()) if (add(name).is === 'empty') return EMPTY;
    if (values.size < chosen.size) return failure;
    for (const name of values.size < least ? named() : []) if (values.size < least && !chosen.has(name)) add(name);
    if (values.size < least) {
      for (const name of spareNames(chosen, (last) => values.has(last))) {
        if (name.is !== 'found') failure = name;
        else if (add(name.value as string).is === 'found' && least > LARGEST_EXAMPLE) return unknown(TOO_LARGE);
        if (values.size >= least) break;
      }
    }
    return values.size < least ? failure : found(Object.fromEntries(values));
  }

  function* candidates(chosen: Chosen, keys: Term): Generator<SolverOutcome> {
    // The first name will usually do, and the classes can be exponentially many.
    const first = new Supply(terms.and([unnamed(), keys]), search, SPARE_NAME).at(0);
    if (first.is === 'found') yield first;
    if (first.is !== 'empty') yield* spareNames(chosen, () => false);
    for (const name of new Set([...chosen.keys(), ...named()])) yield found(name);
  }

  /** Finds a property that fails each of the rules from `index` on. */
  function breakRules(chosen: Chosen, index: number): SolverOutcome {
    if (chosen.size > most) return EMPTY;
    const rule = toBreak[index];
    if (!rule) return complete(chosen);
    return firstOf(candidates(chosen, rule.keys), (candidate) => {
      if (candidate.is !== 'found') return candidate;
      const name = candidate.value as string;
      const applies = search.holds(rule.keys, name);
      if (applies === false) return EMPTY;
      const extra = [...(chosen.get(name) ?? []), terms.not(rule.term)];
      if (valueFor(name, extra).is === 'empty') return EMPTY;
      budget.spend(chosen.size);
      return applies ? breakRules(new Map(chosen).set(name, extra), index + 1) : unknown('patternProperties');
    });
  }

  for (const [name, extra] of asked) if (valueFor(name, extra).is === 'empty') return EMPTY;
  return breakRules(new Map([...[...required].map((name): [string, Term[]] => [name, []]), ...asked]), 0);
}
