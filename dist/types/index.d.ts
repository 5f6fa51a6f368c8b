import type { CardInput, CheckSettings } from './input.js';
import type { CardReport } from './report/types.js';
import type { CompareOptions, SchemaComparison } from './schema/types.js';
export { GuardError } from './errors.js';
export type { Json } from './json.js';
export type * from './policy/config-types.js';
export type { CardQuery } from './registry/resolve.js';
export { type Resolution, type Resolved, resolveCard } from './registry/resolve-card.js';
export type * from './report/types.js';
export type { CompareOptions, Files, SchemaComparison, SchemaFinding } from './schema/types.js';
export type CheckCardOptions = Pick<CardInput, 'base' | 'head' | 'files' | 'path'> & Partial<CheckSettings>;
/**
 * Validates the head, compares it with the base, and applies the version and deprecation rules.
 * A faulty card is a failed report. It throws `GuardError` only when it cannot check: bad options, or a card past a limit.
 */
export declare function checkCard({ base, head, files, path, today, config, title, }: CheckCardOptions): CardReport;
/** Whether a client written against `old` still works against `next`. It throws `GuardError` for a bad argument. */
export declare function compareSchemas(old: unknown, next: unknown, options: CompareOptions): SchemaComparison;
