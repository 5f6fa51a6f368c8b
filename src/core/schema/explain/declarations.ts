import { append } from '../../../util/collections.js';
import { type Json, sameJson } from '../../../util/json.js';
import { idsOf, type ValueStep } from '../logic/terms.js';
import { ARRAY, OBJECT } from '../logic/types.js';
import type { SchemaNode } from '../read/node.js';
import { substanceOf, WORDING } from '../read/shorthand.js';
import type { Solver } from '../solve/solver.js';
import { formsOf, merged, pairForms } from './forms.js';
import { type Location, stepInto, TOP, tagCondition, under } from './location.js';
import { SchemaOutline } from './outline.js';
import { Visits } from './visits.js';

/** A declared property that comes or goes, or a changed annotation. The values allowed may be the same. */
export type DeclarationChange = { location: Location; node: SchemaNode } & (
  | { kind: 'dropped' }
  /** `to` are the old schemas of the object that gains the property. */
  | { kind: 'added'; to: readonly SchemaNode[] }
  | { kind: 'annotation'; keyword: string; before?: Json; after?: Json }
);

type Said = Map<string, { node: SchemaNode; value: Json }[]>;

function annotationsOf({ nodes }: SchemaOutline): Said {
  const said: Said = new Map();
  for (const node of nodes) for (const [keyword, value] of node.annotations) append(said, keyword, { node, value });
  return said;
}

/** Whether a part that cannot be read may declare properties, so that none can be called added or removed. */
const hidesProperties = ({ nodes }: SchemaOutline): boolean =>
  nodes.some(({ parts }) =>
    parts.some(({ keyword, term }) => term.kind === 'opaque' && /^(\$|properties$)/.test(keyword)),
  );

const stepsInside = ({ parts }: SchemaNode): boolean => parts.some(({ links }) => links?.[0]?.step);

function otherSteps(...outlines: SchemaOutline[]): ValueStep[] {
  const steps = outlines.flatMap((outline) => outline.otherSteps());
  return [...new Map(steps.map((step) => ['keys' in step ? '*' : JSON.stringify(step), step])).values()];
}

/** Walks two schemas side by side, and adds the properties that come and go and the annotations that change. */
export function findDifferences(
  old: SchemaNode,
  next: SchemaNode,
  solver: Solver,
  differences: DeclarationChange[],
): void {
  const { profiles, budget } = solver;
  const visits = new Visits(() => differences.length);
  const reworded = new Set<string>();
  const ancestors = new Set<string>();

  function compareAnnotations(before: SchemaOutline, after: SchemaOutline, location: Location): void {
    const [was, is] = [annotationsOf(before), annotationsOf(after)];
    for (const keyword of new Set([...was.keys(), ...is.keys()])) {
      const [left = [], right = []] = [was.get(keyword), is.get(keyword)];
      budget.spend(left.length * right.length);
      const gone = left.find(({ value }) => !right.some((other) => sameJson(value, other.value)));
      const come = right.find(({ value }) => !left.some((other) => sameJson(value, other.value)));
      const node = (come ?? gone)?.node;
      // A change to the substance of what is no schema has a finding of its own.
      if (keyword === WORDING && !(gone && come && substanceOf(gone.value) === substanceOf(come.value))) continue;
      const edit = `${gone?.node.id} ${come?.node.id} ${keyword}`;
      if (!node || reworded.size === reworded.add(edit).size) continue;
      differences.push({ kind: 'annotation', location, node, keyword, before: gone?.value, after: come?.value });
    }
  }

  function compareProperties(before: SchemaOutline, after: SchemaOutline, location: Location): void {
    const isHidden = hidesProperties(before) || hidesProperties(after);
    for (const name of [...new Set([...before.names(), ...after.names()])].sort()) {
      const [was, is] = [before.declares(name), after.declares(name)];
      if (was && is) visit(before.declarations(name), after.declarations(name), stepInto(location, { name }));
      else if (was !== is && !isHidden) {
        const node = (was ? before : after).declarations(name)[0] as SchemaNode;
        const change = { location: stepInto(location, { name }), node };
        differences.push(was ? { ...change, kind: 'dropped' } : { ...change, kind: 'added', to: before.nodes });
      }
    }
    if (isHidden) return;
    for (const step of otherSteps(before, after))
      visit(before.nodesAt(step), after.nodesAt(step), stepInto(location, step));
  }

  function compareForms(before: readonly SchemaNode[], after: readonly SchemaNode[], place: Location): void {
    const forms = formsOf(before, solver);
    const objects =
      forms.length > 1 ? forms.map(({ term }) => term).filter((term) => profiles.typesOf(term) & OBJECT) : [];
    const tag = objects.length > 1 ? profiles.discriminator(objects) : undefined;
    // A recursive schema comes back under another `$ref`, and its properties have been compared where it began.
    const key = [before, after]
      .map((roots) => idsOf(new SchemaOutline(roots, solver).nodes.filter(stepsInside)))
      .join(' ');
    const isEcho = ancestors.has(key);
    ancestors.add(key);
    for (const { form, counterparts } of pairForms(forms, formsOf(after, solver), solver)) {
      if (counterparts.length === 0) continue;
      const { roots, skipped } = merged(counterparts);
      const outlines = [
        new SchemaOutline(form.roots, solver, form),
        new SchemaOutline(roots, solver, { skipped }),
      ] as const;
      compareAnnotations(...outlines, place);
      if (isEcho) continue;
      // A changed type is a finding of its own, and says why the properties went.
      const containers = profiles.typesOf(form.term) & (OBJECT | ARRAY);
      if (!counterparts.some(({ term }) => profiles.typesOf(term) & containers)) continue;
      compareProperties(
        ...outlines,
        tag === undefined ? place : under(place, tagCondition(place, profiles.of(form.term), tag)),
      );
    }
    if (!isEcho) ancestors.delete(key);
  }

  function visit(before: readonly SchemaNode[], after: readonly SchemaNode[], location: Location): void {
    budget.enter();
    visits.visit(`${idsOf(before)} ${idsOf(after)}`, () => compareForms(before, after, location));
    budget.leave(undefined);
  }

  visit([old], [next], TOP);
}

/** For each closed object of the old schema, the properties that the new schema adds to it. */
export function gainedByClosedObjects(differences: readonly DeclarationChange[]): Map<Json, string[]> {
  const gained = new Map<Json, string[]>();
  for (const difference of differences) {
    const step = difference.location.steps.at(-1);
    if (difference.kind !== 'added' || !step || !('name' in step)) continue;
    for (const { keywords, site } of difference.to) {
      const isClosed = keywords.additionalProperties === false || keywords.unevaluatedProperties === false;
      if (isClosed) append(gained, site.value, step.name);
    }
  }
  return gained;
}
