import { type Term } from '../logic/terms.js';
import type { SchemaNode } from '../read/node.js';
import type { Solver } from '../solve/solver.js';
/**
 * The values that hold no property which only `next` declares. An open object lets such a property through, but no
 * caller was told of it, so giving it a schema breaks nobody.
 */
export declare function withoutNewProperties(old: SchemaNode, next: SchemaNode, solver: Solver): Term;
