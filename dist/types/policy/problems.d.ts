import type { Revision } from '../card/load.js';
import type { Comparison } from '../changes/matching.js';
import { type FoundProblem } from '../rules/findings.js';
import type { Policy } from './policy.js';
export declare const rules: Record<"signature-stale", import("../rules/define.js").ProblemRule>;
/** The head's own faults. Those that the base has too are marked, since only new errors block. */
export declare function cardProblems(base: Revision | undefined, head: Revision, today: string, policy: Policy): FoundProblem[];
export declare const droppedAuthentication: ({ base, head }: Comparison) => FoundProblem[];
/** Where the change has its own word on something, the card's plain fault would only repeat it. */
export declare function withoutEchoes<P extends FoundProblem>(ofCard: P[], ofChange: P[]): P[];
/** Every problem of a card but those with its bump. */
export declare function findProblems({ base, head, comparison }: {
    base?: Revision;
    head?: Revision;
    comparison?: Comparison;
}, today: string, policy: Policy): FoundProblem[];
