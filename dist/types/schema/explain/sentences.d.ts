import type { Solver } from '../solve/solver.js';
import type { Gap } from './gaps.js';
import type { Condition, Location } from './location.js';
/** A sentence in two pieces, so that a condition can stand between them. */
export interface Statement {
    says: string;
    was?: string;
    /** A condition that `says` has put in its own words. */
    covers?: Condition;
}
/** `narrowed`: the gap holds old values that the new schema refuses. Otherwise, new ones that the old refused. */
export interface Telling {
    narrowed: boolean;
    noun: string;
    solver: Solver;
}
export declare const subjectOf: (property: string, noun: string) => string;
export declare function sentence({ says, was, covers }: Statement, location: Location): string;
export declare function describeGap(gap: Gap, telling: Telling): Statement;
