import { type Profile, tagsDiffer } from '../logic/profile.js';
import { conjuncts, type Term } from '../logic/terms.js';
import { ARRAY, NUMBER, OBJECT } from '../logic/types.js';
import { memo } from '../memo.js';
import type { Part, SchemaNode } from '../read/node.js';
import type { Solver } from '../solve/solver.js';

/** One alternative of the union at a place, with all that applies beside the union. */
export interface Form {
  roots: readonly SchemaNode[];
  /** The unions that have been split to get here. */
  skipped: ReadonlySet<Part>;
  /** The alternative's own term, or everything when there is no union. */
  term: Term;
}

export interface Pairing {
  form: Form;
  counterparts: Form[];
}

/** An integer and a number are the same kind of thing. */
export const broadly = (types: number): number => (types & NUMBER ? types | NUMBER : types);

/** Finds which of some alternatives a term has become, or came from. */
export class Likeness<T extends { term: Term }> {
  readonly discriminator: string | undefined;
  private readonly byTerm = new Map<Term, T>();
  private readonly byTag = new Map<Term | undefined, T>();
  private readonly open: T[] = [];

  constructor(
    candidates: readonly T[],
    private readonly solver: Solver,
  ) {
    this.discriminator = solver.profiles.discriminator(candidates.map(({ term }) => term));
    for (const candidate of candidates) {
      memo(this.byTerm, candidate.term, () => candidate);
      this.byTag.set(this.tagOf(candidate.term), candidate);
      // A union of constants can be very long, and one constant is never a changed form of another.
      if (!isConstant(candidate.term)) this.open.push(candidate);
    }
  }

  private tagOf(term: Term): Term | undefined {
    return this.discriminator === undefined ? undefined : this.solver.profiles.of(term).tags.get(this.discriminator);
  }

  same(term: Term): T | undefined {
    return this.byTerm.get(term);
  }

  /** The candidates of the same type and tags, the most alike first. */
  akin(term: Term): T[] {
    const { profiles, budget } = this.solver;
    const profile = profiles.of(term);
    const tag = profile.types === OBJECT && this.tagOf(term);
    const tagged = tag && this.byTag.get(tag);
    if (tagged) return [tagged];
    const parts = new Set(conjuncts(term));
    const scored = this.open.flatMap((candidate) => {
      const other = profiles.of(candidate.term);
      budget.spend(1 + other.names.size);
      if (!(broadly(profile.types) & other.types) || tagsDiffer(profile, other)) return [];
      const shared = conjuncts(candidate.term).filter((part) => parts.has(part)).length;
      return { candidate, score: overlap(profile, other) + shared / 100 };
    });
    return scored.sort((a, b) => b.score - a.score).map(({ candidate }) => candidate);
  }
}

const isConstant = (term: Term): boolean =>
  conjuncts(term).some((part) => part.kind === 'enum' && part.values.size === 1);

function overlap(a: Profile, b: Profile): number {
  const shared = [...b.names].filter((name) => a.names.has(name)).length;
  return shared / (a.names.size + b.names.size - shared || 1);
}

/** The union that always applies among these schemas. Of several, one that declares properties says the most. */
function unionOf(roots: readonly SchemaNode[], skipped: ReadonlySet<Part>): Part | undefined {
  const nodes = new Set(roots);
  const unions: Part[] = [];
  for (const { parts } of nodes) {
    for (const part of parts) {
      if (part.branches && !skipped.has(part)) unions.push(part);
      if (part.keyword === 'properties') continue;
      for (const { node, step, guard } of part.links ?? []) if (!step && !guard) nodes.add(node);
    }
  }
  return (
    unions.find(({ branches }) => branches?.some(({ keywords }) => keywords.properties ?? keywords.$ref)) ?? unions[0]
  );
}

export function formsOf(roots: readonly SchemaNode[], solver: Solver): Form[] {
  const forms: Form[] = [];
  function split(form: Form, latest: readonly SchemaNode[]): void {
    solver.budget.spend(form.roots.length);
    const union = unionOf(latest, form.skipped);
    if (!union?.branches) return void forms.push(form);
    const skipped = new Set(form.skipped).add(union);
    for (const branch of union.branches)
      split({ roots: [...form.roots, branch], skipped, term: branch.term }, [branch]);
  }
  split({ roots, skipped: new Set(), term: solver.terms.and(roots.map(({ term }) => term)) }, roots);
  return forms;
}

/** Each old form with the new ones that take its place: its closest, and any like it that no other form claims. */
export function pairForms(old: readonly Form[], next: readonly Form[], solver: Solver): Pairing[] {
  if (old.length === 1 && next.length === 1) return [{ form: old[0] as Form, counterparts: [...next] }];
  const likeness = new Likeness(next, solver);
  const kept = new Set(old.map(({ term }) => likeness.same(term)));
  const ranked = old.map((form) => {
    const same = likeness.same(form.term);
    if (same) return { form, akin: [same] };
    const akin = likeness.akin(form.term);
    const changed = akin.filter((candidate) => !kept.has(candidate));
    const holdsValues = solver.profiles.typesOf(form.term) & (OBJECT | ARRAY);
    return { form, akin: changed.length > 0 || !holdsValues ? changed : akin };
  });
  const claimed = new Set(ranked.map(({ akin }) => akin[0]));
  return ranked.map(({ form, akin }) => ({
    form,
    counterparts: akin.filter((candidate, rank) => rank === 0 || !claimed.has(candidate)),
  }));
}

/** Several forms as one. */
export const merged = (forms: readonly Form[]): Pick<Form, 'roots' | 'skipped'> =>
  forms.length === 1
    ? (forms[0] as Form)
    : {
        roots: [...new Set(forms.flatMap(({ roots }) => roots))],
        skipped: new Set(forms.flatMap(({ skipped }) => [...skipped])),
      };
