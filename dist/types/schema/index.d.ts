import type { Json } from '../json.js';
import { type Reserve } from './budget.js';
import type { CompareOptions, SchemaComparison, SchemaFinding } from './types.js';
export { Reserve } from './budget.js';
export { schemaFaults } from './faults.js';
export { rejection } from './rejection.js';
/** Every difference in meaning or in annotation, the breaks first. Empty when the schemas say the same. */
export declare const schemaChanges: (old: Json, next: Json, options: CompareOptions, reserve?: Reserve) => SchemaFinding[];
/** The `breaking` and `unknown` findings alone. */
export declare const schemaBreaks: (old: Json, next: Json, options: CompareOptions, reserve?: Reserve) => SchemaFinding[];
/** Whether a client written against `old` still works against `next`. */
export declare function compareSchemas(old: unknown, next: unknown, options: CompareOptions): SchemaComparison;
