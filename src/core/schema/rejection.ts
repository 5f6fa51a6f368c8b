import { isObject, type Json } from '../../util/json.js';
import { quote } from '../../util/quote.js';
import { finishes } from './budget.js';
import { type Gap, GapFinder } from './explain/gaps.js';
import type { Location } from './explain/location.js';
import { demandWords } from './explain/phrases.js';
import { sentence, subjectOf } from './explain/sentences.js';
import { NEVER } from './logic/terms.js';
import { Documents } from './read/documents.js';
import { SchemaReader } from './read/reader.js';
import { asSchema } from './references.js';
import { Solver } from './solve/solver.js';
import type { Direction, SchemaContext } from './types.js';

/** A gap at `*` is about any undeclared property. This names the one that the value has, if there is just one. */
function propertyIn(value: Json, { steps, property }: Location, solver: Solver): string {
  const [step] = steps;
  if (steps.length !== 1 || !step || !('keys' in step) || !isObject(value)) return property;
  const names = Object.keys(value).filter((name) => solver.holds(step.keys, name));
  return names.length === 1 ? (names[0] as string) : property;
}

function complaint({ kind, part }: Gap, subject: string): string {
  if (kind === 'missing') return `${subject} is required`;
  if (part.term === NEVER) return `${subject} is not allowed`;
  const demand = demandWords(part.term);
  return demand ? `${subject} must be ${demand}` : `${subject} does not meet its ${quote(part.keyword)}`;
}

/**
 * True if a value fits a schema, or else why it does not. Undefined if that cannot be told, as behind a remote `$ref`.
 */
export function fitOf(
  schema: Json,
  value: Json,
  context: SchemaContext,
  direction: Direction,
): true | string | undefined {
  const solver = new Solver();
  const gaps: Gap[] = [];
  let fits: boolean | undefined;
  finishes(() => {
    const { root } = new SchemaReader(new Documents(asSchema(schema), context), solver, { keepsSafeBounds: true });
    fits = solver.holds(root.term, value);
    if (fits === false) new GapFinder(solver.terms.among([value]), solver, gaps).run(root);
  });
  if (fits !== false) return fits;
  const gap = gaps.find(({ outcome }) => outcome.is === 'found');
  if (!gap) return `the ${direction} does not meet the schema`;
  const subject = subjectOf(propertyIn(value, gap.location, solver), direction);
  return sentence({ says: complaint(gap, subject) }, gap.location);
}

/** Why an input schema refuses a value. Undefined if it does not, or if that cannot be told. */
export function rejection(schema: Json, value: Json, context: SchemaContext): string | undefined {
  const fit = fitOf(schema, value, context, 'input');
  return fit === true ? undefined : fit;
}
