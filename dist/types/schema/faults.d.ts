import { type Json } from '../json.js';
import type { SchemaContext, SchemaFault } from './types.js';
/** The mistakes in a schema and in all that it refers to. It accepts the spellings of every draft. */
export declare function schemaFaults(schema: Json, context: SchemaContext): SchemaFault[];
