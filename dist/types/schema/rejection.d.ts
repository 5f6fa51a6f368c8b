import { type Json } from '../json.js';
import type { SchemaContext } from './types.js';
/** Why a schema refuses a value. Undefined if it does not, or if that cannot be told. */
export declare function rejection(schema: Json, value: Json, context: SchemaContext): string | undefined;
