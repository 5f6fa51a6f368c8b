import type { Json } from '../json.js';
import type { Reader } from './read/reader.js';
import type { Solver } from './solve/solver.js';
/** Asks ajv whether a schema that uses a disputed keyword accepts a value. Undefined when it is not asked or cannot say. */
export declare function secondOpinion(reader: Reader, solver: Solver): (value: Json) => boolean | undefined;
