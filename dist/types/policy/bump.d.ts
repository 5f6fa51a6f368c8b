import type { Card } from '../card/model.js';
import type { CardInput, CheckSettings } from '../input.js';
import type { Bump } from '../report/types.js';
import { type JudgedChange, type JudgedProblem } from './judge.js';
import { type Policy } from './policy.js';
export interface BumpVerdict {
    needed: Bump;
    suggested?: string;
    problems: JudgedProblem[];
}
/**
 * Makes the function that judges a head's version against an earlier card: the last release if the input names one,
 * else the base. `changes` are those since the base, when the caller has them already.
 */
export declare function bumpJudge(against: Card | undefined, { release, today, title, branchVersion }: CardInput & CheckSettings, policy: Policy): (head: Card, changes?: JudgedChange[]) => BumpVerdict;
