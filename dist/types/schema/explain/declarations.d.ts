import { type Json } from '../../json.js';
import type { SchemaNode } from '../read/node.js';
import type { Solver } from '../solve/solver.js';
import { type Location } from './location.js';
/** A difference in what two schemas say, rather than in which values they allow. */
export type Difference = {
    location: Location;
    node: SchemaNode;
} & ({
    kind: 'dropped' | 'added';
} | {
    kind: 'annotation';
    keyword: string;
    before?: Json;
    after?: Json;
});
/** Walks two schemas side by side, and adds the properties that come and go and the annotations that change. */
export declare function findDifferences(old: SchemaNode, next: SchemaNode, solver: Solver, differences: Difference[]): void;
