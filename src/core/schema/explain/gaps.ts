import { project } from '../logic/projection.js';
import { ALWAYS, conjuncts, demands, NEVER, ofType, type Term, type ValueStep } from '../logic/terms.js';
import { OBJECT } from '../logic/types.js';
import type { Part, SchemaNode, Subschema } from '../read/node.js';
import type { SolverOutcome } from '../solve/outcome.js';
import type { Solver } from '../solve/solver.js';
import { broadly, Likeness } from './forms.js';
import {
  branchCondition,
  type Condition,
  givenCondition,
  type Location,
  nameCondition,
  stepInto,
  TOP,
  tagCondition,
  under,
} from './location.js';
import { Visits } from './visits.js';

/** One way in which a value that one schema accepts fails the other: `{"amount": 501}` fails `maximum`. */
export interface Gap {
  /**
   * `test`: the value fails a keyword. `missing`: it lacks a property. `form`: a union has no alternative like it.
   * `overlap`: it matches two of a `oneOf`. `whole`: no single keyword could be blamed.
   */
  kind: 'test' | 'missing' | 'form' | 'overlap' | 'whole';
  location: Location;
  node: SchemaNode;
  part: Part;
  /** The values that the accepting schema allows at the location. */
  given: Term;
  /** The whole values that show the gap. `outcome` holds one of them, if one was found. */
  goal: Term;
  outcome: SolverOutcome;
  /** Whether the gap was reached by entering a recursive schema again, as `kids[].name` repeats `name`. */
  isEcho: boolean;
}

interface Position {
  location: Location;
  given: Term;
  /** Turns a term for the value here into one for the whole value: "above 500" into "has an `amount` above 500". */
  lift: (goal: Term) => Term;
}

const RANKS: Record<string, number> = { type: 0, const: 1, enum: 1, required: 2 };
const nameOf = ({ step }: Subschema): string => (step && 'name' in step ? step.name : '');
const compareText = (a: string, b: string): number => (a < b ? -1 : Number(a > b));
const inOrder = (parts: readonly Part[]): Part[] =>
  parts.toSorted((a, b) => (RANKS[a.keyword] ?? 3) - (RANKS[b.keyword] ?? 3) || compareText(a.keyword, b.keyword));

/**
 * Finds the values of `whole` that a schema refuses, by asking of each keyword whether one of them can fail it. Most
 * keywords are cleared by what `whole` allows at their place alone; for the rest the solver looks for a whole value.
 */
export class GapFinder {
  private readonly visits = new Visits(() => this.gaps.length);
  /**
   * Set when a keyword was cleared only for the place where it was met. A last question then covers the whole schema.
   */
  private passedOver = false;
  private readonly ancestors = new Set<SchemaNode>();
  private echoes = 0;

  constructor(
    private readonly whole: Term,
    private readonly solver: Solver,
    private readonly gaps: Gap[],
  ) {}

  run(schema: SchemaNode): void {
    const top = { location: TOP, given: this.whole, lift: (goal: Term) => goal };
    this.visit(schema, top);
    if (!this.passedOver || this.gaps.length > 0) return;
    this.ask('whole', schema, { keyword: 'schema', term: schema.term }, top, this.solver.terms.not(schema.term));
  }

  private ask(
    kind: Gap['kind'],
    node: SchemaNode,
    part: Part,
    at: Position,
    failure: Term,
    location = at.location,
  ): boolean {
    const { solver } = this;
    const here = solver.terms.and([at.given, failure]);
    if (solver.decide(here).is === 'empty') return false;
    const goal = solver.terms.and([this.whole, at.lift(here)]);
    const outcome = solver.decide(goal);
    if (outcome.is === 'empty') this.passedOver = true;
    else this.gaps.push({ kind, location, node, part, given: at.given, goal, outcome, isEcho: this.echoes > 0 });
    return outcome.is !== 'empty';
  }

  private visit(node: SchemaNode, at: Position): void {
    if (node.term === ALWAYS || node.term === at.given || at.given === NEVER) return;
    const { budget } = this.solver;
    budget.enter();
    const isEcho = this.ancestors.has(node);
    this.ancestors.add(node);
    this.echoes += Number(isEcho);
    const key = `${node.id} ${at.given.id} ${this.echoes > 0}`;
    if (!this.visits.visit(key, () => this.visitParts(node, at))) this.passedOver = true;
    this.echoes -= Number(isEcho);
    if (!isEcho) this.ancestors.delete(node);
    budget.leave(undefined);
  }

  private visitParts(node: SchemaNode, start: Position): void {
    const { terms } = this.solver;
    const held = new Set(conjuncts(start.given));
    let at = start;
    for (const part of inOrder(node.parts)) {
      const { term, links, branches } = part;
      if (term === ALWAYS || held.has(term)) continue;
      if (links)
        for (const link of links.toSorted((a, b) => compareText(nameOf(a), nameOf(b)))) this.visitLink(link, at);
      else if (branches && term.kind !== 'type' && term.kind !== 'enum') this.visitUnion(node, part, branches, at);
      else if (term.kind === 'required') this.visitRequired(node, part, term.names, at);
      else if (this.ask('test', node, part, at, terms.not(term)) && (term.kind === 'type' || term.kind === 'enum')) {
        // A value of the wrong kind is one break, whatever else it then fails.
        at = { ...at, given: terms.and([at.given, term]) };
      }
    }
  }

  private visitRequired(node: SchemaNode, part: Part, names: readonly string[], at: Position): void {
    const { terms, profiles } = this.solver;
    const { required } = profiles.of(at.given);
    for (const name of names.filter((other) => !required.has(other)).sort()) {
      this.ask('missing', node, part, at, terms.not(terms.required([name])), stepInto(at.location, { name }));
    }
  }

  private narrowed(at: Position, given: Term, condition: Condition | undefined): Position {
    const lift = (goal: Term): Term => at.lift(this.solver.terms.and([given, goal]));
    return { given, lift, location: under(at.location, condition) };
  }

  private visitLink({ node, step, guard }: Subschema, at: Position): void {
    const { terms, profiles } = this.solver;
    if (node.term === ALWAYS) return;
    if (step) {
      for (const each of this.split(step, at.given)) {
        const given = project(at.given, each, this.solver);
        if (given === node.term) continue;
        const lift = (goal: Term): Term => at.lift(terms.and([at.given, terms.somewhere(each, goal)]));
        const condition = 'keys' in each ? nameCondition(step) : undefined;
        this.visit(node, { given, lift, location: under(stepInto(at.location, each), condition) });
      }
    } else if (guard) {
      const given = terms.and([at.given, guard.term]);
      if (this.solver.decide(terms.and([given, terms.not(node.term)])).is === 'empty') return;
      const isElse = node.site.keys[0] === 'else';
      const condition =
        guard.given === undefined
          ? branchCondition(at.location, profiles.of(isElse ? terms.not(guard.term) : guard.term), isElse)
          : givenCondition(at.location, guard.given);
      this.visit(node, this.narrowed(at, given, condition));
    } else this.visit(node, at);
  }

  /** Splits "any property" or "any item" into the names or positions that `given` mentions, and the rest. */
  private split(step: ValueStep, given: Term): ValueStep[] {
    const { terms } = this.solver;
    if ('from' in step) {
      const ends = demands(given).map((term) =>
        term.kind === 'item' ? term.index + 1 : term.kind === 'items' ? term.from : 0,
      );
      const from = ends.reduce((a, b) => Math.max(a, b), step.from);
      return [...Array.from({ length: from - step.from }, (_, offset) => ({ index: step.from + offset })), { from }];
    }
    if (!('keys' in step)) return [step];
    const all = demands(given).flatMap((term) =>
      term.kind === 'properties' ? [...term.terms.keys()] : term.kind === 'required' ? term.names : [],
    );
    const names = [...new Set(all)].filter((name) => this.solver.holds(step.keys, name)).sort();
    return [...names.map((name) => ({ name })), { keys: terms.and([step.keys, terms.not(terms.among(names))]) }];
  }

  /**
   * Splits `given` into the alternatives of one of its unions: the one that shares the most property names with
   * `like`. A tie goes to the newest term, which is the union that `withoutNewProperties` made.
   */
  private alternatives(given: Term, like: readonly SchemaNode[], split = new Set<Term>()): Term[] {
    const { terms, profiles, budget } = this.solver;
    const parts = conjuncts(given);
    const held = new Set(parts);
    const isMet = (member: Term): boolean =>
      conjuncts(member).every(
        (part) => held.has(part) || (part.kind === 'type' && !(profiles.typesOf(given) & ~part.types)),
      );
    const unions = parts
      .filter((part) => part.kind === 'or' || part.kind === 'one')
      .filter((part) => !split.has(part) && !part.terms.some(isMet));
    const namesIn = (members: readonly Term[]): Set<string> =>
      new Set(members.flatMap((member) => [...profiles.of(member).names]));
    const wanted = namesIn(unions.length > 1 ? like.map(({ term }) => term) : []);
    const union = unions
      .map((part) => ({ part, shared: [...namesIn(part.terms)].filter((name) => wanted.has(name)).length }))
      .sort((a, b) => b.shared - a.shared || b.part.id - a.part.id)[0]?.part;
    if (!union || split.size > 1) return [given];
    const members = union.kind === 'one' ? profiles.expand(union) : union;
    const rest = parts.filter((part) => part !== union);
    return (members.kind === 'or' ? members.terms : [members]).flatMap((member) => {
      budget.spend(parts.length);
      const alternative = terms.and([...rest, member]);
      const isUnion = conjuncts(member).some(({ kind }) => kind === 'or' || kind === 'one');
      return isUnion ? this.alternatives(alternative, like, new Set(split).add(union)) : [alternative];
    });
  }

  private visitUnion(node: SchemaNode, part: Part, branches: readonly SchemaNode[], start: Position): void {
    const { solver } = this;
    const { terms, profiles } = solver;
    const likeness = new Likeness(branches, solver);
    const expanded = part.term.kind === 'one' ? profiles.expand(part.term) : part.term;
    const members = new Set(expanded.kind === 'or' ? expanded.terms : [expanded]);
    const outside = terms.not(part.term);
    const isEmpty = (...goal: Term[]): boolean => solver.decide(terms.and(goal)).is === 'empty';
    const all = this.alternatives(start.given, branches);
    const severalObjects = branches.filter(({ term }) => profiles.typesOf(term) & OBJECT).length > 1;
    const types = profiles.typesOf(part.term);
    const pending = all.filter((alternative) => !members.has(alternative));
    for (let alternative of pending) {
      const branch = likeness.same(alternative)[0] ?? likeness.akin(alternative)[0];
      if (branch && members.has(branch.term) && isEmpty(alternative, terms.not(branch.term))) continue;
      if (isEmpty(alternative, outside)) continue;
      const profile = profiles.of(alternative);
      const names = [...profile.tags.keys()].sort();
      const tag = names.find((name) => name === likeness.discriminator) ?? names[0];
      const condition = severalObjects || !branch ? tagCondition(start.location, profile, tag) : undefined;
      const within = (given: Term): Position => this.narrowed(start, given, condition);
      if (!branch) {
        this.ask('form', node, part, within(terms.and([alternative, outside])), ALWAYS);
        continue;
      }
      this.ask('test', node, { keyword: 'type', term: ofType(types) }, within(alternative), terms.not(ofType(types)));
      // "A string or null" is one term, so the types that this branch lacks are held against another branch.
      const own = broadly(profiles.typesOf(branch.term));
      const elsewhere = profile.types & own ? profile.types & types & ~own : 0;
      if (elsewhere) pending.push(terms.and([alternative, ofType(elsewhere)]));
      alternative = terms.and([alternative, ofType(types & ~elsewhere)]);
      // When several branches are like the alternative, blaming a keyword of one would mislead, so the union is blamed.
      if (all.length === 1 && likeness.akin(alternative).length > 1) {
        this.ask('test', node, part, within(alternative), outside);
        continue;
      }
      const at = within(terms.and([alternative, outside]));
      this.visit(branch, at);
      if (!members.has(branch.term)) this.ask('overlap', node, part, at, branch.term);
    }
  }
}

/** A change to a recursive schema is one gap, not one more for each way back into it. */
export function withoutEchoes(gaps: readonly Gap[]): Gap[] {
  const identity = ({ node, part, kind, location }: Gap): string =>
    `${node.id} ${part.keyword} ${kind === 'missing' && JSON.stringify(location.steps.at(-1))}`;
  const shown = new Set(gaps.filter(({ isEcho, outcome }) => !isEcho && outcome.is === 'found').map(identity));
  return gaps.filter((gap) => !gap.isEcho || !shown.has(identity(gap)));
}
