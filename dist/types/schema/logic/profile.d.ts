import type { Json } from '../../json.js';
import type { Budget } from '../budget.js';
import { type Term, type TermOf, type Terms } from './terms.js';
/** What can be read off a term without a search. Every value in the term fits it. */
export interface Profile {
    types: number;
    required: ReadonlySet<string>;
    /** The properties that it constrains or requires. */
    names: ReadonlySet<string>;
    /** Properties with one possible value, which tell the forms of a union apart. */
    tags: ReadonlyMap<string, TermOf<'enum'>>;
}
export declare const tagValue: (tag: TermOf<"enum">) => Json;
export declare function tagsDiffer(a: Profile, b: Profile, counts?: (name: string) => boolean): boolean;
export declare class Profiles {
    private readonly terms;
    private readonly budget;
    private readonly profiles;
    private readonly possibleTypes;
    private readonly expansions;
    constructor(terms: Terms, budget: Budget);
    typesOf(term: Term): number;
    of(term: Term): Profile;
    /** A property that has its own fixed value in each of the terms that can be an object. */
    discriminator(terms: readonly Term[]): string | undefined;
    /** `oneOf` as alternatives, each of which rules out only those others that it could overlap. */
    expand(one: TermOf<'one'>): Term;
    private apart;
}
