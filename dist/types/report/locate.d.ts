import type { JudgedChange, JudgedProblem } from '../policy/judge.js';
import type { Change, Problem, Step } from './types.js';
export interface Judged {
    changes: JudgedChange[];
    problems: JudgedProblem[];
    /** The problems whose fixes make the card pass. */
    steps: JudgedProblem[];
}
/** Leaves out what is undefined, so that a report equals its own JSON. */
export declare function compact<T extends object>(object: T): T;
export declare function locateFindings({ changes, problems, steps }: Judged, texts: {
    base?: string;
    head?: string;
}): {
    changes: Change[];
    problems: Problem[];
    toPass: Step[];
};
