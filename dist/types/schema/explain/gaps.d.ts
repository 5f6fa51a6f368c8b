import { type Term } from '../logic/terms.js';
import type { Part, SchemaNode } from '../read/node.js';
import type { Outcome } from '../solve/outcome.js';
import type { Solver } from '../solve/solver.js';
import { type Location } from './location.js';
/** One reason why some value of a term is not a value of a schema. */
export interface Gap {
    /** `test`: it fails a keyword. `missing`: it lacks a property. `form`: no alternative is like it. `overlap`: two are. */
    kind: 'test' | 'missing' | 'form' | 'overlap' | 'whole';
    location: Location;
    node: SchemaNode;
    part: Part;
    /** What the values at the location can be. */
    given: Term;
    /** The whole values that show the gap, and one of them. */
    goal: Term;
    outcome: Outcome;
    /** Whether the way to it goes round a recursive schema. */
    isEcho: boolean;
}
/**
 * Splits "in `whole` and not in the schema" into one question for each keyword of the schema. Most are settled where
 * they stand, from what `whole` says of that place; the rest go to the solver as questions about the whole value.
 */
export declare class GapFinder {
    private readonly whole;
    private readonly solver;
    private readonly gaps;
    private readonly visits;
    /** Whether something was passed over for a reason that holds at one place only, and may not hold at the next. */
    private passedOver;
    private readonly ancestors;
    private echoes;
    constructor(whole: Term, solver: Solver, gaps: Gap[]);
    run(schema: SchemaNode): void;
    private ask;
    private visit;
    private visitParts;
    private visitRequired;
    private narrowed;
    private visitLink;
    /** A step to many values, with those that `given` treats apart taken out as steps of their own. */
    private split;
    /**
     * `given` as alternatives, by its union that shares the most property names with `like`. Of equals the newest goes
     * first: it is the one that knows which properties are unsent.
     */
    private alternatives;
    private visitUnion;
}
/** A change to a recursive schema is one gap, not one more for each way back into it. */
export declare function withoutEchoes(gaps: readonly Gap[]): Gap[];
