import { memo } from '../../../util/collections.js';
import type { Json } from '../../../util/json.js';
import type { Term } from '../logic/terms.js';
import { keyOf } from '../logic/types.js';
import { EMPTY, type Failure, found, type Search, type SolverOutcome } from './outcome.js';

/** A guess at another value, which saves a search: 8 after 7, `example3` after `example2`. */
function successor(last: Json | undefined, count: number): Json | undefined {
  if (typeof last === 'number') return last + 1;
  return typeof last === 'string' ? `${last.replace(/\d{1,9}$/, '')}${count + 1}` : undefined;
}

/** Hands out different values of one term. */
export class Supply {
  private readonly values: Json[] = [];
  private readonly keys = new Set<string>();

  constructor(
    private readonly term: Term,
    private readonly search: Search,
    private readonly favourite?: Json,
  ) {}

  /** The term's value number `index`. Callers must ask in order, from 0. */
  at(index: number): SolverOutcome {
    const { values, search, term } = this;
    if (index < values.length) return found(values[index] as Json);
    const { terms } = search;
    const guess = index === 0 ? this.favourite : successor(values.at(-1), index);
    const outcome =
      guess !== undefined && !this.keys.has(keyOf(guess)) && search.holds(term, guess)
        ? found(guess)
        : search.solve(terms.and([term, terms.not(terms.among(values))]));
    if (outcome.is !== 'found') return outcome;
    values.push(outcome.value);
    this.keys.add(keyOf(outcome.value));
    return outcome;
  }
}

/** A different value for each of the terms: a bipartite matching, by augmenting paths. */
export function distinctValues(wanted: readonly Term[], search: Search): SolverOutcome<Json[]> {
  const supplies = new Map<Term, Supply>();
  const firstFree = new Map<Term, number>();
  const owners = new Map<string, number>();
  const chosen: Json[] = [];
  let failure: Failure = EMPTY;

  function assign(position: number, displaced: Set<Term>): boolean {
    const term = wanted[position] as Term;
    if (displaced.has(term)) return false;
    displaced.add(term);
    const supply = memo(supplies, term, () => new Supply(term, search));
    const take = (value: Json): true => {
      owners.set(keyOf(value), position);
      chosen[position] = value;
      return true;
    };
    let count = firstFree.get(term) ?? 0;
    let next = supply.at(count);
    while (next.is === 'found' && owners.has(keyOf(next.value))) next = supply.at(++count);
    firstFree.set(term, count);
    if (next.is === 'found') return take(next.value);
    if (next.is === 'unknown') failure = next;
    for (let index = 0; index < count; index++) {
      search.budget.spend();
      const held = supply.at(index);
      if (held.is === 'found' && assign(owners.get(keyOf(held.value)) as number, displaced)) return take(held.value);
    }
    return false;
  }

  return wanted.every((_, position) => assign(position, new Set())) ? found(chosen) : failure;
}
