import type { Budget } from '../budget.js';
import type { Profiles } from '../logic/profile.js';
import type { Term, TermOf, Terms } from '../logic/terms.js';
import { ANY } from '../logic/types.js';
import type { Literal } from './outcome.js';

/** What the search has assumed of one value so far: plain tests, and choices that are still open. */
export class Case {
  types = ANY;
  /** The shortest list that the value must be in. */
  listed: TermOf<'enum'> | undefined;
  /** The keyword of an assumed term that cannot be read. With one, a value found proves nothing. */
  doubt: string | undefined;
  readonly literals: Literal[] = [];
  readonly excluded: TermOf<'enum'>[] = [];
  readonly choices: Term[] = [];
  private readonly assumed = new Set<number>();
  private readonly trail: number[] = [];

  constructor(
    private readonly terms: Terms,
    private readonly profiles: Profiles,
    private readonly budget: Budget,
  ) {}

  /** Returns a function that takes back all that is assumed after this call. */
  mark(): () => void {
    const { types, listed, doubt } = this;
    const lists = [this.literals, this.excluded, this.choices].map((list) => ({ list, length: list.length }));
    const depth = this.trail.length;
    return () => {
      Object.assign(this, { types, listed, doubt });
      for (const { list, length } of lists) list.length = length;
      for (const key of this.trail.splice(depth)) this.assumed.delete(key);
    };
  }

  /** True if the term has been assumed, false if its opposite has, and otherwise undefined. */
  knows(term: Term): boolean | undefined {
    if (term.kind === 'type') return (term.types & this.types) === 0 ? false : undefined;
    const key = term.kind === 'not' ? -term.term.id : term.id;
    return this.assumed.has(-key) ? false : this.assumed.has(key) || undefined;
  }

  /** Assumes that the value is in the term, or is not. False if that plainly contradicts what was assumed before. */
  assume(term: Term, passes = true): boolean {
    if (term.kind === 'not') return this.assume(term.term, !passes);
    if (term.kind === 'type') return this.narrow(passes ? term.types : ~term.types);
    this.budget.spend();
    const key = passes ? term.id : -term.id;
    if (this.assumed.has(key) || this.assumed.has(-key)) return this.assumed.has(key);
    this.assumed.add(key);
    this.trail.push(key);
    switch (term.kind) {
      case 'later':
        return this.assume(term.target(), passes);
      case 'one':
        return this.assume(this.profiles.expand(term), passes);
      case 'and':
      case 'or':
        if ((term.kind === 'and') === passes) return term.terms.every((member) => this.assume(member, passes));
        this.choices.push(passes ? term : this.terms.not(term));
        return true;
      case 'opaque':
        this.doubt = term.keyword;
        return true;
      case 'enum':
        if (!passes) this.excluded.push(term);
        else if (term.values.size < (this.listed?.values.size ?? Infinity)) this.listed = term;
        return true;
      default: {
        const names = term.kind === 'required' ? term.names.length : term.kind === 'properties' ? term.terms.size : 1;
        if (!passes && names > 1) this.choices.push(this.terms.not(term));
        else this.literals.push({ atom: term, passes });
        return passes || this.narrow(term.on);
      }
    }
  }

  private narrow(types: number): boolean {
    this.types &= types;
    return this.types !== 0;
  }
}

/** The ways to meet one of a case's choices. */
export function optionsOf(choice: Term, terms: Terms): readonly Term[] {
  if (choice.kind === 'or') return choice.terms;
  const failed = terms.not(choice);
  if (failed.kind === 'required') return failed.names.map((name) => terms.not(terms.required([name])));
  if (failed.kind === 'properties') return [...failed.terms].map((entry) => terms.not(terms.properties([entry])));
  return (failed as TermOf<'and'>).terms.map((member) => terms.not(member));
}
