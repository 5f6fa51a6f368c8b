import { append, memo } from '../../../util/collections.js';
import { likeness } from '../../../util/words.js';
import { tagsDiffer } from '../logic/profile.js';
import { conjuncts, type Term } from '../logic/terms.js';
import { ARRAY, NUMBER, OBJECT } from '../logic/types.js';
import type { Part, SchemaNode } from '../read/node.js';
import type { Solver } from '../solve/solver.js';
import { SchemaOutline } from './outline.js';

/** One alternative of the union at a place, with all that applies beside the union. */
export interface Form {
  roots: readonly SchemaNode[];
  /** The unions of which this form is one alternative, so that their other branches are left out. */
  skipped: ReadonlySet<Part>;
  /** The alternative's own term, or that of all the roots when there is no union. */
  term: Term;
}

export interface Pairing {
  form: Form;
  counterparts: Form[];
}

/** Widens integer to number, so that the two are matched as one type. */
export const broadly = (types: number): number => (types & NUMBER ? types | NUMBER : types);

/** Matches an alternative of one schema's union with its counterparts among the other schema's. */
export class Likeness<T extends { term: Term }> {
  readonly discriminator: string | undefined;
  private readonly byTerm = new Map<Term, T[]>();
  private readonly byTag = new Map<Term | undefined, T>();
  private readonly open: T[] = [];

  constructor(
    candidates: readonly T[],
    private readonly solver: Solver,
  ) {
    this.discriminator = solver.profiles.discriminator(candidates.map(({ term }) => term));
    for (const candidate of candidates) {
      append(this.byTerm, candidate.term, candidate);
      this.byTag.set(this.tagOf(candidate.term), candidate);
      // A union of constants can be very long, and one constant is never a changed form of another.
      if (!isConstant(candidate.term)) this.open.push(candidate);
    }
  }

  private tagOf(term: Term): Term | undefined {
    return this.discriminator === undefined ? undefined : this.solver.profiles.of(term).tags.get(this.discriminator);
  }

  same(term: Term): readonly T[] {
    return this.byTerm.get(term) ?? [];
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
      return { candidate, score: likeness(profile.names, other.names) + shared / 100 };
    });
    return scored.sort((a, b) => b.score - a.score).map(({ candidate }) => candidate);
  }
}

const isConstant = (term: Term): boolean =>
  conjuncts(term).some((part) => part.kind === 'enum' && part.values.size === 1);

const MOST_COMBINATIONS = 64;

/**
 * The unions to split into forms. Of several, all that declare properties or none, so that their order cannot matter.
 */
function unionsOf(roots: readonly SchemaNode[], skipped: ReadonlySet<Part>, solver: Solver): Part[] {
  const nodes = new Set(roots);
  const unions: Part[] = [];
  for (const { parts } of nodes) {
    for (const part of parts) {
      if (part.branches && !skipped.has(part)) unions.push(part);
      if (part.keyword === 'properties') continue;
      for (const { node, step, guard } of part.links ?? []) if (!step && !guard) nodes.add(node);
    }
  }
  if (unions.length < 2) return unions;
  const declaring = unions.filter(({ branches = [] }) => {
    const outline = new SchemaOutline(branches, solver);
    return outline.names().length + outline.otherSteps().length > 0;
  });
  const combinations = declaring.reduce((count, { branches = [] }) => count * branches.length, 1);
  return declaring.length === 1 || combinations <= MOST_COMBINATIONS ? declaring : [];
}

export function formsOf(roots: readonly SchemaNode[], solver: Solver): Form[] {
  const forms: Form[] = [];
  function split(form: Form, latest: readonly SchemaNode[]): void {
    solver.budget.spend(form.roots.length);
    const unions = unionsOf(latest, form.skipped, solver);
    if (unions.length === 0) return void forms.push(form);
    const skipped = new Set([...form.skipped, ...unions]);
    const combinations = unions.reduce(
      (all, { branches = [] }) => all.flatMap((chosen) => branches.map((branch) => [...chosen, branch])),
      [[]] as SchemaNode[][],
    );
    for (const chosen of combinations)
      split(
        { roots: [...form.roots, ...chosen], skipped, term: solver.terms.and(chosen.map(({ term }) => term)) },
        chosen,
      );
  }
  split({ roots, skipped: new Set(), term: solver.terms.and(roots.map(({ term }) => term)) }, roots);
  return forms;
}

/** The properties and keywords that a form is written with, however it is split among references. */
function layout(outline: SchemaOutline): string {
  const keywords = outline.nodes.flatMap((node) => Object.keys(node.keywords));
  return JSON.stringify([outline.names().sort(), keywords.filter((keyword) => keyword !== '$ref').sort()]);
}

/** Pairs each old form with its closest new form, and with similar ones that are closest to no other old form. */
export function pairForms(old: readonly Form[], next: readonly Form[], solver: Solver): Pairing[] {
  if (old.length === 1 && next.length === 1) return [{ form: old[0] as Form, counterparts: [...next] }];
  const successors = new Likeness(next, solver);
  const kept = new Set(old.flatMap(({ term }) => successors.same(term).slice(0, 1)));
  const layouts = new Map<Form, string>();
  const layoutOf = (form: Form): string =>
    memo(layouts, form, () => layout(new SchemaOutline(form.roots, solver, form)));
  // Layouts break ties, as a term omits a property whose schema is `{}`, and recursive terms are never equal.
  const twinsFirst = (form: Form, list: readonly Form[]): Form[] => {
    solver.budget.spend(list.length);
    const rank = (candidate: Form): number => Number(layoutOf(candidate) !== layoutOf(form));
    return list.toSorted((a, b) => rank(a) - rank(b));
  };
  const ranked = old.map((form) => {
    const same = successors.same(form.term);
    if (same.length > 0) return { form, akin: twinsFirst(form, same).slice(0, 1) };
    const akin = successors.akin(form.term);
    const changed = akin.filter((candidate) => !kept.has(candidate));
    const holdsValues = solver.profiles.typesOf(form.term) & (OBJECT | ARRAY);
    return { form, akin: twinsFirst(form, changed.length > 0 || !holdsValues ? changed : akin) };
  });
  const claimed = new Set(ranked.map(({ akin }) => akin[0]));
  return ranked.map(({ form, akin }) => ({
    form,
    counterparts: akin.filter((candidate, rank) => rank === 0 || !claimed.has(candidate)),
  }));
}

/** Joins the counterparts of an old form, so that a property counts as kept if any of them declares it. */
export const merged = (forms: readonly Form[]): Pick<Form, 'roots' | 'skipped'> =>
  forms.length === 1
    ? (forms[0] as Form)
    : {
        roots: [...new Set(forms.flatMap(({ roots }) => roots))],
        skipped: new Set(forms.flatMap(({ skipped }) => [...skipped])),
      };
