import type { Scheme, Way } from '../card/model.js';
import type { Path } from '../json.js';
import type { FoundChange } from '../rules/findings.js';
import { type WayJudge } from './ways.js';
export declare const isNamed: ({ needs }: Way) => boolean;
/** The card, or a skill with requirements of its own. */
export interface Scope {
    olds: Way[];
    nexts: Way[];
    skill?: string;
    at: Path;
}
export interface Findings {
    judge: WayJudge;
    /** Old schemes whose changed use shuts a client out. They are reported once, however many ways used them. */
    blamed: Set<Scheme>;
    renames: Map<Scheme, Scheme>;
    /** A rename too is one finding, however many ways it touches. */
    reportedRenames: Set<Scheme>;
}
export declare function wayChanges({ olds, nexts, skill, at }: Scope, { judge, blamed, renames, reportedRenames }: Findings): Iterable<FoundChange>;
