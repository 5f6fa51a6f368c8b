import type { CheckSettings } from './core/input.js';
import type { Config } from './core/policy/config-types.js';
import type { CardReport } from './core/report/types.js';
import type { CompareOptions, Files, SchemaComparison } from './core/schema/types.js';
import type { CardListing, ListedCard } from './features/list/types.js';
export type * from './core/policy/config-types.js';
export type * from './core/report/types.js';
export type { CompareOptions, Files, SchemaComparison, SchemaFinding } from './core/schema/types.js';
export type { CardListing, ListedCard } from './features/list/types.js';
export type { CardQuery } from './features/resolve/resolve.js';
export { type Resolution, type Resolved, resolveCard } from './features/resolve/resolve-card.js';
export { GuardError } from './util/errors.js';
export type { Json } from './util/json.js';
/**
 * Finds the cards in a repository's files, in JSON, YAML or source code, and runs none of them.
 * `files` holds their texts by their paths from its top folder. Of `config`, `cards` and `ignore` apply.
 */
export declare function readCards(files: Readonly<Record<string, string>> | ReadonlyMap<string, string>, { config }?: {
    config?: Config;
}): Promise<CardListing>;
export interface CheckCardOptions extends Partial<CheckSettings> {
    /** JSON text, or a card from `readCards`. With no base the head is validated as a new card; with no head the card is deleted. */
    base?: string | ListedCard;
    head?: string | ListedCard;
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
