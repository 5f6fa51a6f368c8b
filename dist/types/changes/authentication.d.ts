import type { Skill } from '../card/model.js';
import type { FoundChange } from '../rules/findings.js';
import { type Comparison, type Pair } from './matching.js';
/** Whether no way in that worked for the agent, or for one of its skills, still does. */
export declare function locksEveryoneOut(comparison: Comparison, skill?: Pair<Skill>): boolean;
export declare function authenticationChanges(comparison: Comparison): Iterable<FoundChange>;
