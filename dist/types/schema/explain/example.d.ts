import { type Json } from '../../json.js';
import type { Solver } from '../solve/solver.js';
import type { Gap } from './gaps.js';
import type { Outline } from './outline.js';
/** The gap's value, with the schema's own examples and defaults in the properties that are beside the point. */
export declare function plausible(value: Json, { goal, location }: Gap, outline: Outline, solver: Solver): Json;
