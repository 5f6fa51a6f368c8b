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
import { Solver } from './solve/solver.js';
import type { SchemaContext } from './types.js';

/** A gap stands for every property of some kind, so this finds the one that the value has. */
function propertyIn(value: Json, { steps, property }: Location, solver: Solver): string {
  const [step] = steps;
  if (steps.length !== 1 || !step || !('keys' in step) || !isObject(value)) return property;
  const names = Object.keys(value).filter((name) => solver.holds(step.keys, name));
  return names.length === 1 ? (names[0] as string) : property;
}

function complaint({ kind, part }: Gap, property: string): string {
  const subject = subjectOf(property, 'input');
  if (kind === 'missing') return `${subject} is required`;
  if (part.term === NEVER) return `${subject} is not allowed`;
  const demand = demandWords(part.term);
  return demand ? `${subject} must be ${demand}` : `${subject} does not meet its ${quote(part.keyword)}`;
}

/** Why a schema refuses a value. Undefined if it does not, or if that cannot be told. */
export function rejection(schema: Json, value: Json, context: SchemaContext): string | undefined {
  const solver = new Solver();
  const gaps: Gap[] = [];
  let refused = false;
  finishes(() => {
    const { root } = new SchemaReader(new Documents(schema, context), solver, {});
    refused = solver.holds(root.term, value) === false;
    if (refused) new GapFinder(solver.terms.among([value]), solver, gaps).run(root);
  });
  const gap = gaps.find(({ outcome }) => outcome.is === 'found');
  if (gap) return sentence({ says: complaint(gap, propertyIn(value, gap.location, solver)) }, gap.location);
  return refused ? 'the input does not meet the schema' : undefined;
}
