import type { CardReport, RunProblem, Waiver } from '../report/types.js';
export declare const rules: Record<"waiver-unused" | "waiver-ambiguous", import("../rules/define.js").ProblemRule>;
export declare const describeWaiver: ({ rule, subject, card }: Waiver) => string;
export declare function waiverProblems(waivers: Waiver[], cards: CardReport[]): RunProblem[];
