import type { Waiver } from '../report/types.js';
import type { Config, PolicySettings, Versioning } from './config-types.js';
/** The config as it applies to one card. */
export interface Policy {
    versioning: Versioning;
    deprecationRequired: boolean;
    noticeDays: number;
    rules: NonNullable<PolicySettings['rules']>;
    waivers: Waiver[];
    /** The names that the card goes by: its path in both revisions, and its twins. */
    paths: string[];
}
export declare const plainPath: (path: string) => string;
export declare const waiversFor: (waivers: Waiver[] | undefined, paths: string[]) => Waiver[];
/**
 * Later overrides win. They go by the card's path in the base, so that moving a card into a lenient folder
 * cannot loosen its own check.
 */
export declare function policyFor(config: Config, basePath: string, paths?: string[]): Policy;
