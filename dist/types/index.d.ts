import type { CheckSettings } from './core/input.js';
import type { CardReport } from './core/report/types.js';
import type { CompareOptions, Files, SchemaComparison } from './core/schema/types.js';
export type * from './core/policy/config-types.js';
export type * from './core/report/types.js';
export type { CompareOptions, Files, SchemaComparison, SchemaFinding } from './core/schema/types.js';
export type { CardQuery } from './features/resolve/resolve.js';
export { type Resolution, type Resolved, resolveCard } from './features/resolve/resolve-card.js';
export { GuardError } from './util/errors.js';
export type { Json } from './util/json.js';
export interface CheckCardOptions extends Partial<CheckSettings> {
    /** JSON text. With no base the head is validated as a new card; with no head the card is deleted. */
    base?: string;
    head?: string;
    files?: {
        base?: Files;
        head?: Files;
    };
    /** Names the card in the report, and selects its overrides and waivers. */
    path?: string;
}
/**
 * Validates the head, compares it with the base, and applies the version and deprecation rules.
 * A faulty card is a failed report. It throws `GuardError` only when it cannot check: bad options, a base that
 * is no card, or a card past a limit.
 */
export declare function checkCard({ base, head, files, path, today, config, title, }: CheckCardOptions): CardReport;
/** Whether a client written against `old` still works against `next`. It throws `GuardError` for a bad argument. */
export declare function compareSchemas(old: unknown, next: unknown, options: CompareOptions): SchemaComparison;
