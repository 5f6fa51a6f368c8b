import { once } from '../../../util/collections.js';
import type { Json } from '../../../util/json.js';
import type { Budget } from '../budget.js';
import { ANY, ARRAY, keyOf, NUMBER, OBJECT, STRING, typeOf } from './types.js';

/** A test of values of the types in `on`. Like a JSON Schema keyword, it holds for every other value. */
type Test = { on: number } & (
  | { kind: 'bound'; upper: boolean; limit: number; exclusive: boolean } // of a number, or else of a size
  | { kind: 'multiple'; factor: number }
  | { kind: 'pattern'; source: string }
  | { kind: 'format'; source: string }
  | { kind: 'item'; index: number; term: Term }
  | { kind: 'items'; from: number; term: Term }
  | { kind: 'contains'; least: number; term: Term }
  | { kind: 'unique' }
  | { kind: 'properties'; terms: ReadonlyMap<string, Term> }
  | { kind: 'required'; names: readonly string[] }
  | { kind: 'each'; keys: Term; term: Term } // of every property whose name is in `keys`
);

type Shape =
  | Test
  | { kind: 'and'; terms: readonly Term[] }
  | { kind: 'or'; terms: readonly Term[] }
  | { kind: 'one'; terms: readonly Term[] }
  | { kind: 'not'; term: Term }
  | { kind: 'later'; target: () => Term } // a reference to a term that is not made yet, for recursion
  | { kind: 'opaque'; keyword: string } // cannot be read, so it equals only itself
  | { kind: 'type'; types: number }
  | { kind: 'enum'; values: ReadonlyMap<string, Json>; types: number };

/** A set of JSON values. */
export type Term = Shape & { id: number };
export type Atom = Test & { id: number };
export type TermOf<Kind extends Term['kind']> = Extract<Term, { kind: Kind }>;

/** A step into a value: to one property, to those whose names are in `keys`, to one item, or to all from an index. */
export type ValueStep = { name: string } | { keys: Term } | { index: number } | { from: number };

const TYPES: Term[] = Array.from({ length: ANY + 1 }, (_, types) => ({ kind: 'type', types, id: types + 1 }));
export const ofType = (types: number): Term => TYPES[types] as Term;
export const ALWAYS = ofType(ANY);
export const NEVER = ofType(0);

const byId = (a: Term, b: Term): number => a.id - b.id;
export const idsOf = (items: readonly { id: number }[]): string => items.map(({ id }) => id).join();

/** Makes terms. Equal ones are one object, so what two schemas share is recognised at once, however it is spelled. */
export class Terms {
  private readonly known = new Map<string | number, Term>();
  private lastId = TYPES.length;

  constructor(private readonly budget: Budget) {}

  private intern(key: string | number, shape: Shape): Term {
    let term = this.known.get(key);
    if (!term) {
      term = shape as Term;
      term.id = ++this.lastId;
      this.known.set(key, term);
    }
    return term;
  }

  private join(kind: 'and' | 'or', parts: readonly Term[]): Term {
    if (parts.length === 1) return parts[0] as Term;
    const [neutral, decisive] = kind === 'and' ? [ALWAYS, NEVER] : [NEVER, ALWAYS];
    let types = kind === 'and' ? ANY : 0;
    const members = new Set<Term>();
    const lists: TermOf<'enum'>[] = [];
    const add = (term: Term): void => {
      if (term.kind === 'type') types = kind === 'and' ? types & term.types : types | term.types;
      else if (term.kind === kind) term.terms.forEach(add);
      else if (term.kind === 'enum' && kind === 'or') lists.push(term);
      else members.add(term);
    };
    parts.forEach(add);
    this.budget.spend(members.size + 1);
    if (ofType(types) === decisive) return decisive;
    // Dropping a `type` that its `enum` implies lets a union of typed constants merge into one list.
    const [only] = members;
    if (kind === 'and' && members.size === 1 && only?.kind === 'enum' && !(only.types & ~types)) return only;
    if (ofType(types) !== neutral) members.add(ofType(types));
    if (lists.length > 1) members.add(this.among(lists.flatMap(({ values }) => [...values.values()])));
    else if (lists[0]) members.add(lists[0]);
    const terms = [...members].sort(byId);
    if (terms.length < 2) return terms[0] ?? neutral;
    if (terms.some((term) => term.kind === 'not' && members.has(term.term))) return decisive;
    return this.intern(kind + idsOf(terms), { kind, terms });
  }

  and(terms: readonly Term[]): Term {
    return this.join('and', terms);
  }

  or(terms: readonly Term[]): Term {
    return this.join('or', terms);
  }

  /** The values that are in exactly one of the parts, as `oneOf` asks. */
  one(parts: readonly Term[]): Term {
    const terms = parts.filter((term) => term !== NEVER).sort(byId);
    if (terms.length < 2) return terms[0] ?? NEVER;
    if (terms.every((term) => term.kind === 'enum')) {
      const union = this.or(terms) as TermOf<'enum'>;
      if (union.values.size === terms.reduce((sum, { values }) => sum + values.size, 0)) return union;
    }
    return this.intern(`one${idsOf(terms)}`, { kind: 'one', terms });
  }

  not(term: Term): Term {
    if (term.kind === 'type') return ofType(ANY & ~term.types);
    return term.kind === 'not' ? term.term : this.intern(term.id, { kind: 'not', term });
  }

  when(condition: Term, term: Term): Term {
    return this.or([this.not(condition), term]);
  }

  later(target: () => Term): Term {
    return { kind: 'later', target: once(target), id: ++this.lastId };
  }

  /** A set that cannot be read. Two with the same keyword and identity are equal; with no identity, none is. */
  opaque(keyword: string, identity = `#${this.lastId}`): Term {
    return this.intern(`opaque ${keyword} ${identity}`, { kind: 'opaque', keyword });
  }

  among(list: readonly Json[]): Term {
    this.budget.spend(list.length);
    const values = new Map(list.map((value) => [keyOf(value), value]));
    if (values.size === 0) return NEVER;
    const types = list.reduce((all: number, value) => all | typeOf(value), 0);
    return this.intern(`enum${[...values.keys()].sort()}`, { kind: 'enum', values, types });
  }

  bound(on: number, upper: boolean, limit: number, exclusive = false): Term {
    if (on !== NUMBER && !upper && limit === 0) return ALWAYS;
    return this.intern(`${on}${upper ? '<' : '>'}${exclusive}${limit}`, { kind: 'bound', on, upper, limit, exclusive });
  }

  multiple(factor: number): Term {
    return this.intern(`multiple${factor}`, { kind: 'multiple', on: NUMBER, factor });
  }

  text(kind: 'pattern' | 'format', source: string): Term {
    return this.intern(kind + source, { kind, on: STRING, source });
  }

  contains(term: Term, least: number): Term {
    return least === 0 ? ALWAYS : this.intern(`has${least},${term.id}`, { kind: 'contains', on: ARRAY, least, term });
  }

  unique(): Term {
    return this.intern('unique', { kind: 'unique', on: ARRAY });
  }

  required(list: readonly string[]): Term {
    const names = [...new Set(list)];
    if (names.length === 0) return ALWAYS;
    return this.intern(`required${JSON.stringify(names.toSorted())}`, { kind: 'required', on: OBJECT, names });
  }

  /** An object that has the property. */
  having(name: string): Term {
    return this.and([ofType(OBJECT), this.required([name])]);
  }

  properties(entries: readonly (readonly [string, Term])[]): Term {
    const kept = entries.filter(([, term]) => term !== ALWAYS);
    if (kept.length === 0) return ALWAYS;
    const key = kept.map(([name, { id }]) => `${id}:${name.length}:${name}`).sort();
    return this.intern(`properties${key}`, { kind: 'properties', on: OBJECT, terms: new Map(kept) });
  }

  /** The values in which all that the step reaches is in `term`. They include those in which it reaches nothing. */
  inside(step: ValueStep, term: Term): Term {
    if (term === ALWAYS) return ALWAYS;
    if ('name' in step) return this.properties([[step.name, term]]);
    if ('index' in step) return this.intern(`at${step.index},${term.id}`, { kind: 'item', on: ARRAY, ...step, term });
    if ('from' in step) return this.intern(`from${step.from},${term.id}`, { kind: 'items', on: ARRAY, ...step, term });
    if (step.keys === NEVER) return ALWAYS;
    return this.intern(`each${step.keys.id},${term.id}`, { kind: 'each', on: OBJECT, ...step, term });
  }

  /** The values in which the step reaches something that is in `term`. */
  somewhere(step: ValueStep, term: Term): Term {
    return this.not(this.inside(step, this.not(term)));
  }
}

/** The terms reached without stepping inside the value, going through the kinds that `through` allows. */
function unfold(root: Term, through: (term: Term) => boolean): Term[] {
  const found: Term[] = [];
  const seen = new Set([root]);
  for (const term of seen) {
    if (term.kind === 'later') seen.add(term.target());
    else if (!through(term)) found.push(term);
    else if (term.kind === 'not') seen.add(term.term);
    else for (const member of (term as TermOf<'and'>).terms) seen.add(member);
  }
  return found;
}

export function conjuncts(term: Term): readonly Term[] {
  if (term.kind !== 'and' && term.kind !== 'later') return [term];
  if (term.kind === 'and' && term.terms.every(({ kind }) => kind !== 'later')) return term.terms;
  return unfold(term, ({ kind }) => kind === 'and');
}

/** The tests that a term, or any of its alternatives, asks for. */
export const demands = (term: Term): Term[] =>
  unfold(term, ({ kind }) => kind === 'and' || kind === 'or' || kind === 'one');
