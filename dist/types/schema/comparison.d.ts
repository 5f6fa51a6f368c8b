import { type Reserve } from './budget.js';
import type { Documents } from './read/documents.js';
import type { CompareOptions, SchemaFinding } from './types.js';
/** Two schemas read into one solver. */
export declare class Comparison {
    private readonly options;
    private readonly solver;
    private readonly old;
    private readonly next;
    constructor(old: Documents, next: Documents, options: CompareOptions, reserve?: Reserve);
    private read;
    /** What breaks a client, or may. */
    breaks(): SchemaFinding[];
    /** False once a walk has stopped at a limit, so that a break may have gone unseen. */
    isComplete: boolean;
    private found;
    private differences;
    /** What breaks nobody, leaving out what `breaks` has said in other words. */
    harmless(breaks: readonly SchemaFinding[]): SchemaFinding[];
    private findGaps;
    private judge;
}
