import type { FoundProblem } from '../../rules/findings.js';
import type { Card } from '../model.js';
export declare const rules: Record<"missing-field" | "wrong-type" | "misspelt-field" | "missing-recommended-field", import("../../rules/define.js").ProblemRule>;
export declare function structureProblems(card: Card): Iterable<FoundProblem>;
