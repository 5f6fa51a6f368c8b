import type { Card, Skill } from '../card/model.js';
import type { Comparison } from '../changes/matching.js';
import type { Path } from '../json.js';
import type { FoundProblem } from '../rules/findings.js';
import type { Policy } from './policy.js';
export declare const defaultSunset: (today: string, { noticeDays }: Pick<Policy, "noticeDays">) => string;
/** The faults in one card's markers. */
export declare const markerProblems: (card: Card, today: string, policy: Policy) => FoundProblem[];
/** `at` is where the head lacks it. */
export declare function removalProblem(removed: Card | Skill, at: Path, today: string, policy: Policy): FoundProblem | undefined;
/** The faults in how a change retires things. */
export declare function retirementProblems({ base, head, skills, today }: Comparison, policy: Policy): FoundProblem[];
