import { type Profile } from '../logic/profile.js';
import type { Step } from '../logic/terms.js';
/** Narrows a finding to some of the values at its place, such as one form of a union. */
export interface Condition {
    /** Joined to the finding's keyword, to tell it from the same break under another condition. */
    key: string;
    words: string;
    /** The property and its value, in words, for a form of a union. */
    tag?: readonly [subject: string, value: string];
}
/** A place in a value. */
export interface Location {
    steps: readonly Step[];
    property: string;
    conditions: readonly Condition[];
}
export declare const TOP: Location;
export declare const stepInto: ({ steps, property, conditions }: Location, step: Step) => Location;
export declare const under: (location: Location, condition: Condition | undefined) => Location;
/** "`kind` is `"card"`", for a form with such a tag. */
export declare function tagCondition({ property }: Location, { tags }: Profile, name: string | undefined): Condition | undefined;
/** For `then` or `else`, given the profile of the `if`. */
export declare function branchCondition(location: Location, test: Profile, isElse: boolean): Condition;
export declare const givenCondition: ({ property }: Location, name: string) => Condition;
/** For a step to the properties of one `patternProperties` entry. */
export declare const nameCondition: (step: Step) => Condition | undefined;
