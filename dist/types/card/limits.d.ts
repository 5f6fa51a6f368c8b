import { GuardError } from '../errors.js';
import type { Path } from '../json.js';
export declare const MAX_CARD_BYTES: number;
export declare const MAX_DEPTH = 256;
export declare const MAX_FINDINGS = 200000;
export declare const MAX_SUBJECT_BYTES: number;
/** A limit that is met where the card's path is not known. */
export declare class PastLimit extends GuardError {
    readonly excess: string;
    constructor(excess: string);
}
export declare const tooManyFindings: () => PastLimit;
/** For the lists and objects that are read entry by entry, which schemas and vendors' values are not. */
export declare function refuseCrowded(path: Path, entries: number): void;
export declare function refuseOversize(path: string, bytes: number): void;
export declare function refuseDepth(path: string, depth: number): void;
