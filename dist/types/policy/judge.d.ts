import type { Bump, Level, Severity } from '../report/types.js';
import { type FoundChange, type FoundProblem } from '../rules/findings.js';
import type { Policy } from './policy.js';
export type JudgedChange = FoundChange & {
    bump: Level;
    waived?: string;
};
export type JudgedProblem = FoundProblem & {
    severity: Severity;
    waived?: string;
};
export declare function judgeChanges(changes: FoundChange[], { rules, waivers }: Policy): JudgedChange[];
export declare const neededBump: (changes: JudgedChange[]) => Bump;
export declare function judgeProblems(problems: FoundProblem[], { rules, waivers }: Policy): JudgedProblem[];
export declare const blocks: ({ severity }: {
    severity: Severity;
}) => boolean;
