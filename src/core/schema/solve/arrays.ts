import { memo } from '../../../util/collections.js';
import type { Json } from '../../../util/json.js';
import { NEVER, type Term } from '../logic/terms.js';
import { distinctValues } from './distinct.js';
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

/** Between `least` and `most` of the items from index `from` on must be in `term`. */
interface Count {
  from: number;
  term: Term;
  least: number;
  most: number;
}

interface Plan {
  least: number;
  most: number;
  /** From this index on, all positions are alike. */
  tail: number;
  counts: Count[];
  termAt: (index: number) => Term;
}

/** One way to fill a position: which of the counts the item adds to. */
interface Choice {
  term: Term;
  adds: boolean[];
}

interface Prefix {
  length: number;
  totals: number[];
  last?: { term: Term; before: Prefix };
}

const LONGEST_EXAMPLE = 20_001;

function planOf({ literals }: SolverTask, { terms }: Search): Plan {
  let { least, most } = sizeRange(literals);
  let tail = 0;
  const counts: Count[] = [];
  const rules: { first: number; last: number; term: Term }[] = [];
  for (const { atom, passes } of literals) {
    if (atom.kind === 'item') {
      rules.push({ first: atom.index, last: atom.index, term: passes ? atom.term : terms.not(atom.term) });
      tail = Math.max(tail, atom.index + 1);
      if (!passes) least = Math.max(least, atom.index + 1);
    } else if (atom.kind === 'items') {
      tail = Math.max(tail, atom.from);
      if (passes) rules.push({ first: atom.from, last: Infinity, term: atom.term });
      else counts.push({ from: atom.from, term: terms.not(atom.term), least: 1, most: Infinity });
    } else if (atom.kind === 'contains') {
      counts.push({
        from: 0,
        term: atom.term,
        least: passes ? atom.least : 0,
        most: passes ? Infinity : atom.least - 1,
      });
    }
  }
  for (const count of counts) if (count.least > 0) least = Math.max(least, count.from + count.least);
  const known = new Map<number, Term>();
  const termAt = (index: number): Term =>
    memo(known, Math.min(index, tail), () =>
      terms.and(rules.filter(({ first, last }) => index >= first && index <= last).map(({ term }) => term)),
    );
  return { least, most, tail, counts, termAt };
}

function choicesOf(base: Term, counts: readonly Count[], search: Search): Choice[] {
  const { terms } = search;
  const possible = ({ term }: Choice): boolean => term !== NEVER && search.solve(term).is !== 'empty';
  return counts.reduce(
    (choices, count) =>
      choices
        .flatMap(({ term, adds }) => [
          { term: terms.and([term, count.term]), adds: [...adds, true] },
          { term: terms.and([term, terms.not(count.term)]), adds: [...adds, false] },
        ])
        .filter(possible),
    [{ term: base, adds: [] }] as Choice[],
  );
}

function termsOf(prefix: Prefix): Term[] {
  const list: Term[] = [];
  for (let { last } = prefix; last; last = last.before.last) list.push(last.term);
  return list.reverse();
}

/**
 * Builds an array that meets the plan, breadth first over lengths and totals, so the first array found is the
 * shortest.
 */
function fill(plan: Plan, unique: boolean, search: Search): SolverOutcome<Json[]> {
  const { least, most, tail, counts } = plan;
  const choices = new Map<number, Choice[]>();
  const queue: Prefix[] = [{ length: 0, totals: counts.map(() => 0) }];
  const seen = new Set<string>();
  let failure: Failure = EMPTY;
  for (const prefix of queue) {
    const { length } = prefix;
    if (unique) {
      // With unique items, the values left depend on the whole prefix, so no prefix is skipped as equal to another.
      const values = length >= least || counts.length > 0 ? distinctValues(termsOf(prefix), search) : undefined;
      search.budget.spend(values ? length : 0);
      if (values?.is === 'unknown') failure = values;
      if (values && values.is !== 'found') continue;
      if (values && isComplete(prefix)) return values;
    } else if (isComplete(prefix))
      return found(termsOf(prefix).map((term) => (search.solve(term) as { value: Json }).value));
    if (length >= most) continue;
    for (const { term, adds } of memo(choices, Math.min(length, tail), () =>
      choicesOf(plan.termAt(length), counts, search),
    )) {
      search.budget.spend(2 + counts.length);
      const totals = counts.map((count, index) => {
        const total = (prefix.totals[index] as number) + Number(adds[index] && length >= count.from);
        return count.most === Infinity ? Math.min(total, count.least) : total;
      });
      if (counts.some((count, index) => (totals[index] as number) > count.most)) continue;
      const item = search.solve(term);
      if (item.is === 'unknown') failure = item;
      if (item.is !== 'found') continue;
      const state = `${Math.min(length + 1, Math.max(least, tail))} ${totals}`;
      const isNew = seen.size < seen.add(state).size;
      const helps = length < Math.max(least, tail) || `${totals}` !== `${prefix.totals}`;
      if (unique ? helps : isNew) queue.push({ length: length + 1, totals, last: { term, before: prefix } });
    }
  }
  return failure;

  function isComplete({ length, totals }: Prefix): boolean {
    return length >= least && counts.every((count, index) => (totals[index] as number) >= count.least);
  }
}

/** The pairs of positions to try for a duplicate. All from `tail` on are alike, so the first two stand for the rest. */
function* pairsUpTo(tail: number): Generator<[number, number]> {
  for (let second = 1; second <= tail; second++) for (let first = 0; first < second; first++) yield [first, second];
  yield [tail, tail + 1];
}

function fillWithRepeat(plan: Plan, search: Search): SolverOutcome<Json[]> {
  return firstOf(pairsUpTo(plan.tail), ([first, second]) => {
    if (second >= plan.most) return EMPTY;
    const both = search.terms.and([plan.termAt(first), plan.termAt(second)]);
    return firstOf(choicesOf(both, plan.counts, search), ({ term }) => {
      const repeated = search.solve(term);
      if (repeated.is !== 'found') return repeated;
      const fixed = search.terms.among([repeated.value]);
      const termAt = (index: number): Term => (index === first || index === second ? fixed : plan.termAt(index));
      const [least, tail] = [Math.max(plan.least, second + 1), Math.max(plan.tail, second + 1)];
      return fill({ ...plan, least, tail, termAt }, false, search);
    });
  });
}

export function solveArray(problem: SolverTask, search: Search): SolverOutcome {
  const plan = planOf(problem, search);
  if (plan.least > plan.most) return EMPTY;
  // One count that cannot be met settles it, however long the array would have to be.
  const impossible = ({ from, term, least }: Count): boolean =>
    least > 0 && from >= plan.tail && search.solve(search.terms.and([plan.termAt(from), term])).is === 'empty';
  if (plan.counts.some(impossible)) return EMPTY;
  if (plan.least > LONGEST_EXAMPLE) {
    return search.solve(plan.termAt(LONGEST_EXAMPLE)).is === 'empty' ? EMPTY : unknown(TOO_LARGE);
  }
  const unique = problem.literals.find(({ atom }) => atom.kind === 'unique')?.passes;
  return unique === false ? fillWithRepeat(plan, search) : fill(plan, unique === true, search);
}
