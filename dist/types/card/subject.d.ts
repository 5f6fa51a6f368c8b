import { type Json, type Path } from '../json.js';
/** A path in words that survive reordering: a list entry goes by its id, name or address, else by `[]`. */
export declare function subjectOf(document: Json, path: Path): string;
