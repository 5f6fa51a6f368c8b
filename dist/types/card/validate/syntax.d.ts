import type { FoundProblem } from '../../rules/findings.js';
import type { Revision } from '../load.js';
export declare const rules: Record<"invalid-json" | "not-a-card" | "duplicate-key" | "secret", import("../../rules/define.js").ProblemRule>;
export declare function syntaxProblems({ text, parsed, card, brokenFiles, mask }: Revision): Iterable<FoundProblem>;
export declare function secretProblems({ card, secrets, mask }: Revision): (FoundProblem & {
    value: string;
})[];
