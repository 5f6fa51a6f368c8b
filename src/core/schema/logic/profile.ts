import { memo } from '../../../util/collections.js';
import type { Json } from '../../../util/json.js';
import type { Budget } from '../budget.js';
import { conjuncts, type Term, type TermOf, type Terms } from './terms.js';
import { ANY, OBJECT } from './types.js';

/** What can be read off a term without a search. Every value in the term fits it. */
export interface Profile {
  types: number;
  required: ReadonlySet<string>;
  /** The properties that the term constrains or requires. */
  names: ReadonlySet<string>;
  /** Properties with one possible value, which tell the forms of a union apart. */
  tags: ReadonlyMap<string, TermOf<'enum'>>;
}

export const tagValue = (tag: TermOf<'enum'>): Json => tag.values.values().next().value as Json;

export function tagsDiffer(a: Profile, b: Profile, counts: (name: string) => boolean = () => true): boolean {
  for (const [name, tag] of a.tags) if ((b.tags.get(name) ?? tag) !== tag && counts(name)) return true;
  return false;
}

export class Profiles {
  private readonly profiles = new Map<Term, Profile>();
  private readonly possibleTypes = new Map<Term, number>();
  private readonly expansions = new Map<Term, Term>();

  constructor(
    private readonly terms: Terms,
    private readonly budget: Budget,
  ) {}

  typesOf(term: Term): number {
    return memo(this.possibleTypes, term, () => {
      this.possibleTypes.set(term, ANY);
      if (term.kind === 'type' || term.kind === 'enum') return term.types;
      if (term.kind === 'later') return this.typesOf(term.target());
      if (term.kind === 'and') return term.terms.reduce((all, member) => all & this.typesOf(member), ANY);
      if (term.kind !== 'or' && term.kind !== 'one') return ANY;
      return term.terms.reduce((all, member) => all | this.typesOf(member), 0);
    });
  }

  of(term: Term): Profile {
    return memo(this.profiles, term, () => {
      const parts = conjuncts(term);
      const required = new Set(parts.flatMap((part) => (part.kind === 'required' ? part.names : [])));
      const names = new Set(required);
      const tags = new Map<string, TermOf<'enum'>>();
      for (const [name, value] of parts.flatMap((part) => (part.kind === 'properties' ? [...part.terms] : []))) {
        names.add(name);
        for (const part of conjuncts(value)) if (part.kind === 'enum' && part.values.size === 1) tags.set(name, part);
      }
      this.budget.spend(names.size + 1);
      return { types: this.typesOf(term), required, names, tags };
    });
  }

  /** A property that has its own fixed value in each of the terms that can be an object. */
  discriminator(terms: readonly Term[]): string | undefined {
    const objects = terms.map((term) => this.of(term)).filter(({ types }) => types & OBJECT);
    return [...(objects[0]?.tags.keys() ?? [])].sort().find((name) => {
      const tags = new Set(objects.map((profile) => profile.tags.get(name)));
      return !tags.has(undefined) && tags.size === objects.length;
    });
  }

  /**
   * Writes `oneOf: [A, B]` as "A and not B, or B and not A", leaving out each "not" that types or tags make needless.
   */
  expand(one: TermOf<'one'>): Term {
    return memo(this.expansions, one, () => {
      const { terms } = this;
      const name = this.discriminator(one.terms);
      const tagged = (term: Term): boolean =>
        name !== undefined && this.typesOf(term) === OBJECT && this.of(term).required.has(name);
      const untagged = one.terms.filter((term) => !tagged(term));
      const alone = one.terms.map((term) => {
        const others = tagged(term) ? untagged : one.terms.toSpliced(one.terms.indexOf(term), 1);
        const overlapping = others.filter((other) => !this.apart(term, other));
        return terms.and([term, ...overlapping.map((other) => terms.not(other))]);
      });
      return terms.or(alone);
    });
  }

  private apart(first: Term, second: Term): boolean {
    this.budget.spend();
    const [a, b] = [this.of(first), this.of(second)];
    const shared = a.types & b.types;
    if (shared !== OBJECT) return shared === 0;
    return tagsDiffer(a, b, (name) => a.required.has(name) || b.required.has(name));
  }
}
