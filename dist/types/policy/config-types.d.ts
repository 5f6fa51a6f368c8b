import type { Json } from '../json.js';
import type { Level, Severity, Waiver } from '../report/types.js';
export type Versioning = 'semver' | 'release' | 'increasing';
export interface PolicySettings {
    versioning?: Versioning;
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
    range?: string;
    skills?: string[];
    requests?: {
        skill: string;
        input: Json;
    }[];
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
