import { floorDivide, fromUnits, leastCommonMultiple, placesOf, toUnits } from '../logic/decimal.js';
import { FRACTION, INTEGER, typeOf } from '../logic/types.js';
import {
  EMPTY,
  found,
  type Literal,
  meets,
  type Search,
  type SolverOutcome,
  type SolverTask,
  unknown,
} from './outcome.js';

interface Edge {
  limit: number;
  exclusive: boolean;
}

const MAX_MISSES = 2000;
const FLOAT_TRIES = 50;

function edgesOf(literals: readonly Literal[]): { low?: Edge; high?: Edge } {
  const edges: { low?: Edge; high?: Edge } = {};
  for (const { atom, passes } of literals) {
    if (atom.kind !== 'bound') continue;
    const side = atom.upper === passes ? 'high' : 'low';
    const edge = { limit: atom.limit, exclusive: atom.exclusive === passes };
    const known = edges[side];
    const tighter = !known || (side === 'high' ? edge.limit < known.limit : edge.limit > known.limit);
    if (tighter || (edge.limit === known.limit && edge.exclusive)) edges[side] = edge;
  }
  return edges;
}

const factorsOf = (literals: readonly Literal[], wanted: boolean): number[] =>
  literals.flatMap(({ atom, passes }) => (atom.kind === 'multiple' && passes === wanted ? [atom.factor] : []));

/** The whole numbers of a range, nearest to `start` first. */
function* outwards(start: bigint, first: bigint | undefined, last: bigint | undefined): Generator<bigint> {
  let up = first !== undefined && start < first ? first : start;
  if (last !== undefined && up > last) up = last;
  for (let down = up - 1n; ; up++, down--) {
    const [above, below] = [last === undefined || up <= last, first === undefined || down >= first];
    if (!above && !below) return;
    if (above) yield up;
    if (below) yield down;
  }
}

/** Finds a number that meets the literals, as near as can be to the bound that it must break, or else to 1. */
export function solveNumber({ literals, isExcluded }: SolverTask, types: number, search: Search): SolverOutcome {
  const { low, high } = edgesOf(literals);
  const fits = (value: number): boolean =>
    Number.isFinite(value) && (typeOf(value) & types) !== 0 && meets(literals, value, search);
  if (low && high && low.limit >= high.limit)
    return fits(low.limit) && !isExcluded(low.limit) ? found(low.limit) : EMPTY;

  const broken = literals.find(({ atom, passes }) => atom.kind === 'bound' && !passes)?.atom;
  const anchor = broken?.kind === 'bound' ? broken.limit : 1;
  const factors = [...factorsOf(literals, true), ...(types === INTEGER ? [1] : [])];
  const avoided = [...factorsOf(literals, false), ...(types === FRACTION ? [1] : [])];
  const limits = [low, high].flatMap((edge) => edge?.limit ?? []);
  // Three extra decimal places leave room for a value between any two of the given numbers.
  const places = placesOf([anchor, ...limits, ...factors, ...avoided]) + 3;
  const units = (value: number): bigint => toUnits(value, places);
  // Most validators divide in floating point, so the best example is one on which they agree.
  const floatsAgree = (value: number): boolean =>
    literals.every(({ atom, passes }) => atom.kind !== 'multiple' || Number.isInteger(value / atom.factor) === passes);

  function amongMultiples(step: bigint): SolverOutcome {
    if (avoided.some((factor) => step % units(factor) === 0n)) return EMPTY;
    const first = low && floorDivide(units(low.limit) - (low.exclusive ? 0n : 1n), step) + 1n;
    const last = high && floorDivide(units(high.limit) - (high.exclusive ? 1n : 0n), step);
    if (first !== undefined && last !== undefined && first > last) return EMPTY;
    let fallback: SolverOutcome | undefined;
    let misses = 0;
    for (const count of outwards(floorDivide(units(anchor) + step - 1n, step), first, last)) {
      search.budget.spend(2);
      const value = fromUnits(count * step, places);
      if (fits(value)) {
        if (isExcluded(value)) continue;
        if (floatsAgree(value)) return found(value);
        fallback ??= found(value);
      }
      if (++misses > (fallback ? FLOAT_TRIES : MAX_MISSES)) return fallback ?? unknown('multipleOf');
    }
    return fallback ?? EMPTY;
  }

  // Past 2^53 the next multiple is the same float, so a value has to lie well beyond the bound.
  const farOff = (): SolverOutcome | undefined =>
    [anchor * 2, anchor / 2, ...limits].filter((value) => fits(value) && !isExcluded(value)).map(found)[0];

  if (factors.length > 0) {
    const outcome = amongMultiples(factors.map(units).reduce(leastCommonMultiple));
    return outcome.is === 'unknown' ? (farOff() ?? outcome) : outcome;
  }
  const far = Math.abs(anchor) > Number.MAX_SAFE_INTEGER && farOff();
  if (far) return far;
  for (let step = units(1); step > 1n; step /= 10n) {
    for (const part of [step, step / 2n]) {
      const outcome = amongMultiples(part);
      if (outcome.is === 'found') return outcome;
    }
  }
  return farOff() ?? unknown(avoided.length > 0 ? 'multipleOf' : 'maximum');
}
