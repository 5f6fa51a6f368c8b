import { memo } from '../../../util/collections.js';
import { ALWAYS, idsOf, NEVER, type Term } from '../logic/terms.js';
import type { SchemaNode } from '../read/node.js';
import type { Solver } from '../solve/solver.js';
import { formsOf, merged, pairForms } from './forms.js';
import { SchemaOutline } from './outline.js';

/** Whether the properties known here cannot be listed, as behind a remote `$ref` or in an `enum` of objects. */
const isInscrutable = ({ nodes }: SchemaOutline): boolean =>
  nodes.some(({ parts }) =>
    parts.some(
      ({ term, keyword }) =>
        (term.kind === 'opaque' && keyword.startsWith('$')) ||
        (term.kind === 'later' && keyword.startsWith('unevaluated')) ||
        (term.kind === 'enum' && [...term.values.values()].some((value) => typeof value === 'object' && value)),
    ),
  );

/** What a bare `$ref` stands for, so that all references to one definition share one answer. */
function referent(node: SchemaNode): SchemaNode {
  const [only, other] = node.parts;
  return (only?.keyword === '$ref' && !other && only.links?.[0]?.node) || node;
}

/** A test of whether callers of the old schema had any reason to send a property. */
function knownTo(outline: SchemaOutline): (name: string) => boolean {
  const parts = outline.nodes.flatMap((node) => node.parts);
  const mentioned = new Set([
    ...parts.flatMap(({ term }) => (term.kind === 'required' ? term.names : [])),
    ...parts.flatMap(({ links = [] }) => links.flatMap(({ guard }) => guard?.given ?? [])),
  ]);
  return (name) => outline.declarations(name).length > 0 || mentioned.has(name) || outline.covers(name);
}

/**
 * The values that hold no property which only `next` declares. An open object lets such a property through, but no
 * caller was told of it, so giving it a schema breaks nobody.
 */
export function withoutNewProperties(old: SchemaNode, next: SchemaNode, solver: Solver): Term {
  const { terms } = solver;
  const known = new Map<string, Term>();

  const absent = (before: SchemaOutline, after: SchemaOutline): [string, Term][] => {
    const isKnown = knownTo(before);
    return after.names().flatMap((name) => (after.declares(name) && !isKnown(name) ? [[name, NEVER]] : []));
  };

  function inForm(before: SchemaOutline, after: SchemaOutline): Term {
    const unsent = new Map(absent(before, after));
    const names = new Set([...before.names(), ...after.names()]);
    const inner = [...names].map((name): [string, Term] => [
      name,
      unsent.get(name) ?? at(before.nodesAt({ name }), after.nodesAt({ name })),
    ]);
    const others = after.otherSteps().map((step) => {
      const term = at(before.nodesAt(step), after.nodesAt(step));
      if (term === ALWAYS || !('keys' in step)) return terms.inside(step, term);
      return terms.inside({ keys: terms.and([step.keys, terms.not(terms.among([...names]))]) }, term);
    });
    return terms.and([terms.properties(inner), ...others]);
  }

  function inAllForms(before: readonly SchemaNode[], after: readonly SchemaNode[]): Term {
    const [oldOutline, newOutline] = [
      new SchemaOutline(before, solver, { asides: true }),
      new SchemaOutline(after, solver),
    ];
    if (isInscrutable(oldOutline)) return ALWAYS;
    const forms = formsOf(before, solver);
    if (forms.length === 1) return inForm(oldOutline, newOutline);
    const rules = pairForms(forms, formsOf(after, solver), solver).map(({ form, counterparts }) => {
      const { roots, skipped } = merged(counterparts);
      const own = new SchemaOutline(form.roots, solver, { asides: true, skipped: form.skipped });
      return { form: form.term, rule: inForm(own, new SchemaOutline(roots, solver, { skipped })) };
    });
    const perForm = rules.some(({ rule }) => rule !== ALWAYS)
      ? terms.or(rules.map(({ form, rule }) => terms.and([form, rule])))
      : ALWAYS;
    return terms.and([terms.properties(absent(oldOutline, newOutline)), perForm]);
  }

  function at(...sides: [readonly SchemaNode[], readonly SchemaNode[]]): Term {
    const [before = [], after = []] = sides.map((nodes) => [...new Set(nodes.map(referent))]);
    const alike = before.length === after.length && before.every(({ term }, index) => term === after[index]?.term);
    if (alike || after.length === 0) return ALWAYS;
    const key = `${idsOf(before)} ${idsOf(after)}`;
    return memo(known, key, () => {
      known.set(
        key,
        terms.later(() => known.get(key) as Term),
      );
      solver.budget.enter();
      return solver.budget.leave(inAllForms(before, after));
    });
  }

  return at([old], [next]);
}
