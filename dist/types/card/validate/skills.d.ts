import type { FoundProblem } from '../../rules/findings.js';
import type { Card } from '../model.js';
export declare const rules: Record<"duplicate-skill-id" | "vague-description" | "skills-overlap" | "skill-id-style" | "mode-not-media-type", import("../../rules/define.js").ProblemRule>;
export declare function skillProblems(card: Card): Iterable<FoundProblem>;
