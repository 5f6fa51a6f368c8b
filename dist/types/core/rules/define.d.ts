import type { Level, Severity } from './types.js';
/** What code elsewhere needs to know of a rule, so that it need not know the rule's id. */
export type Trait = 
/** It is about the version, so `toPass` mends it with a number and offers no waiver. */
'version'
/** The version does not answer for the changes. */
 | 'wrong-version'
/** The version rose too little, or cannot show a rise. Waivers of the breaks would clear it. */
 | 'missing-bump'
/** The card cannot be read, so nothing else in it is checked. */
 | 'unreadable'
/** A part of a card in source depends on the run, and so was not compared. */
 | 'unread'
/** Something went without the notice that it needed. */
 | 'early-removal'
/** The change that it follows from already says the same. */
 | 'restates-change'
/** It is about a sunset marker. */
 | 'sunset'
/** It says that a marker is missing, which an unread tag may supply. */
 | 'needs-all-markers'
/** Something that worked gave way to what nobody can use, so no version answers for it. */
 | 'no-bump-mends'
/** A break that putting a skill back does not mend. */
 | 'outlasts-restore'
/** It shuts out every client, whatever that calls. */
 | 'shuts-all-out'
/** A change that a config may also set to `error` (major), `warning` (patch) or `off`. */
 | 'takes-severity'
/** A credential may have leaked. Its waiver lasts for as long as the same value stays. */
 | 'secret';
interface RuleText {
    traits?: readonly Trait[];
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
    /** Of two problems with one topic and subject, the change's is told, and the card's plain fault is not. */
    topic?: 'address' | 'past-sunset' | 'version-scheme';
}
export type Rule = ChangeRule | ProblemRule;
export declare const ruleHas: ({ traits }: Rule, trait: Trait) => boolean;
type Declared<Id extends string, R extends Rule> = {
    [Own in Id]: R & {
        id: Own;
    };
};
type Specs<Id extends string, R extends Rule> = Record<Id, Omit<R, 'id' | 'kind'>>;
/** Declares an area's rules beside the code that finds them. `policy/catalogue.ts` lists the areas. */
export declare const changeRules: <Id extends string>(specs: Specs<Id, ChangeRule>) => Declared<Id, ChangeRule>;
export declare const problemRules: <Id extends string>(specs: Specs<Id, ProblemRule>) => Declared<Id, ProblemRule>;
export {};
