import type { FoundProblem } from '../../rules/findings.js';
import type { Revision } from '../load.js';
/** The faults of one revision taken alone, but for its secrets. */
export declare function validate(revision: Revision): Iterable<FoundProblem>;
