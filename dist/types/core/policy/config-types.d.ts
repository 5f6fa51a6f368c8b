import type { Json } from '../../util/json.js';
import type { Level, Severity } from '../rules/types.js';
export type Versioning = 'semver' | 'release' | 'increasing';
export interface PolicySettings {
    versioning?: Versioning;
    /** A file that has the version, for a card whose own cannot be read. */
    versionFrom?: string;
    deprecation?: {
        required?: boolean;
        noticeDays?: number;
    };
    /** A level for a change; a severity or `off` for a problem. */
    rules?: Record<string, Level | Severity | 'off'>;
}
export interface Consumer {
    name: string;
    agent: string;
    /** A GitHub user or team. */
    owner?: string;
    range?: string;
    skills?: string[];
    requests?: {
        skill: string;
        input: Json;
    }[];
}
export interface AffectedConsumer {
    name: string;
    /** False when it only has to prepare, as for a deprecation. */
    broken: boolean;
    reasons: string[];
    /** A GitHub user or team, with its `@`. */
    owner?: string;
}
export interface Waiver {
    rule: string;
    subject: string;
    card?: string;
    reason: string;
    /** Set by the guard, not in a config: the base has this waiver too, so it covers only a secret that the base has. */
    merged?: true;
}
export interface Config extends PolicySettings {
    cards?: string[];
    ignore?: string[];
    overrides?: (PolicySettings & {
        cards: string[];
    })[];
    waivers?: Waiver[];
    consumers?: Consumer[];
}
