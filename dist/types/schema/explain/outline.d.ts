import { type Step } from '../logic/terms.js';
import type { Part, SchemaNode } from '../read/node.js';
import type { Solver } from '../solve/solver.js';
export interface Reach {
    /** Also what stands under `not`, `if` and `contains`. */
    asides?: boolean;
    /** Unions whose branches are left out. */
    skipped?: ReadonlySet<Part>;
}
/** The schemas that may apply at one place in a value, as they are written. */
export declare class Outline {
    readonly roots: readonly SchemaNode[];
    private readonly solver;
    private readonly reach;
    readonly nodes: readonly SchemaNode[];
    private index;
    private children;
    constructor(roots: readonly SchemaNode[], solver: Solver, reach?: Reach);
    private linksOf;
    private indexed;
    /** The names under `properties`, whatever their schema. */
    names(): string[];
    declarations(name: string): readonly SchemaNode[];
    /** A property whose schema is `false` is forbidden, not declared. */
    declares(name: string): boolean;
    /** The steps to items and to properties with no fixed name. */
    otherSteps(): Step[];
    /** Whether `additionalProperties` or its kin gives the name a schema that says something. */
    covers(name: string): boolean;
    private undeclared;
    /** The schemas that may apply a step inside. */
    nodesAt(step: Step): SchemaNode[];
    at(step: Step): Outline;
    along(steps: readonly Step[]): Outline;
    annotation(keyword: string): SchemaNode['annotations'][number][1][];
}
