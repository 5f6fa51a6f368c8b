import type { Level, Severity } from './types.js';
interface RuleText {
    /** What it finds and why that matters, in whole sentences. */
    why: string;
    /** What to do about it, in whole sentences. */
    fix: string;
    /** A short case of it. */
    example: string;
}
export interface ChangeRule extends RuleText {
    id: string;
    kind: 'change';
    level: Level;
}
export interface ProblemRule extends RuleText {
    id: string;
    kind: 'problem';
    level: Severity;
}
export type Rule = ChangeRule | ProblemRule;
type Specs<Id extends string, R extends Rule> = Record<Id, Omit<R, 'id' | 'kind'>>;
/** Declares an area's rules beside the code that finds them. `policy/catalogue.ts` lists the areas. */
export declare const changeRules: <Id extends string>(specs: Specs<Id, ChangeRule>) => Record<Id, ChangeRule>;
export declare const problemRules: <Id extends string>(specs: Specs<Id, ProblemRule>) => Record<Id, ProblemRule>;
export {};
