import type { Json } from '../../util/json.js';
import { engine } from '../parts/schema-engine.cjs';
import { finishes, type Reserve } from './budget.js';
import type * as Engine from './engine.js';
import { Documents } from './read/documents.js';
import type { CompareOptions, SchemaComparison, SchemaFinding } from './types.js';
import { isUnchanged } from './unchanged.js';

export { Reserve } from './budget.js';
export { schemaFaults } from './faults.js';

export const fitOf: typeof Engine.fitOf = (...given) => engine().fitOf(...given);
export const rejection: typeof Engine.rejection = (...given) => engine().rejection(...given);

function findings(
  old: Json,
  next: Json,
  options: CompareOptions,
  withHarmless: boolean,
  reserve?: Reserve,
): SchemaFinding[] {
  let breaks: SchemaFinding[] = [];
  let harmless: SchemaFinding[] = [];
  let isComplete = false;
  finishes(() => {
    const documents = [new Documents(old, options.contexts?.old), new Documents(next, options.contexts?.new)] as const;
    isComplete = isUnchanged(...documents);
    if (isComplete) return;
    const comparison = new (engine().SchemaPair)(...documents, options, reserve);
    breaks = comparison.breaks();
    isComplete = comparison.isComplete;
    if (withHarmless) harmless = comparison.harmless(breaks);
  });
  if (isComplete) return [...breaks, ...harmless];
  const message = `the ${options.direction} schema changed`;
  const whole: SchemaFinding = {
    kind: 'unknown',
    property: '',
    keyword: 'limit',
    message,
    place: { document: 'schema', path: [] },
  };
  return [...breaks, engine().undecided(whole, undefined), ...harmless];
}

/** Every difference in meaning or in annotation, the breaks first. Empty when the schemas say the same. */
export const schemaChanges = (old: Json, next: Json, options: CompareOptions, reserve?: Reserve): SchemaFinding[] =>
  findings(old, next, options, true, reserve);

/** The `breaking` and `unknown` findings alone. */
export const schemaBreaks = (old: Json, next: Json, options: CompareOptions, reserve?: Reserve): SchemaFinding[] =>
  findings(old, next, options, false, reserve);

export function compareSchemas(old: unknown, next: unknown, options: CompareOptions): SchemaComparison {
  const reasons = schemaBreaks(old as Json, next as Json, options);
  const shown = reasons.find(({ example }) => example !== undefined);
  if (shown) return { verdict: 'breaking', example: shown.example, reasons };
  if (reasons.length === 0) return { verdict: 'compatible', reasons };
  return { verdict: reasons.some(({ kind }) => kind === 'breaking') ? 'breaking' : 'unknown', reasons };
}
