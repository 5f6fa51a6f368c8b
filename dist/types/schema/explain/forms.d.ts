import { type Term } from '../logic/terms.js';
import type { Part, SchemaNode } from '../read/node.js';
import type { Solver } from '../solve/solver.js';
/** One alternative of the union at a place, with all that applies beside the union. */
export interface Form {
    roots: readonly SchemaNode[];
    /** The unions that have been split to get here. */
    skipped: ReadonlySet<Part>;
    /** The alternative's own term, or everything when there is no union. */
    term: Term;
}
export interface Pairing {
    form: Form;
    counterparts: Form[];
}
/** An integer and a number are the same kind of thing. */
export declare const broadly: (types: number) => number;
/** Finds which of some alternatives a term has become, or came from. */
export declare class Likeness<T extends {
    term: Term;
}> {
    private readonly solver;
    readonly discriminator: string | undefined;
    private readonly byTerm;
    private readonly byTag;
    private readonly open;
    constructor(candidates: readonly T[], solver: Solver);
    private tagOf;
    same(term: Term): readonly T[];
    /** The candidates of the same type and tags, the most alike first. */
    akin(term: Term): T[];
}
export declare function formsOf(roots: readonly SchemaNode[], solver: Solver): Form[];
/** Each old form with the new ones that take its place: its closest, and any like it that no other form claims. */
export declare function pairForms(old: readonly Form[], next: readonly Form[], solver: Solver): Pairing[];
/** Several forms as one. */
export declare const merged: (forms: readonly Form[]) => Pick<Form, "roots" | "skipped">;
