import type { Json } from '../json.js';
import type { CompareOptions, SchemaComparison, SchemaFinding } from './types.js';
export { schemaFaults } from './faults.js';
export { rejection } from './rejection.js';
/** Every difference in meaning or in annotation, the breaks first. Empty when the schemas say the same. */
export declare const schemaChanges: (old: Json, next: Json, options: CompareOptions) => SchemaFinding[];
/** Whether a client written against `old` still works against `next`. */
export declare function compareSchemas(old: unknown, next: unknown, options: CompareOptions): SchemaComparison;
