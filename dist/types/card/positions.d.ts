import type { Path } from '../json.js';
/**
 * Finds the lines of many paths in one pass, keeping nothing about the rest of the text.
 * A path that is not there gets the line of its nearest ancestor.
 */
export declare function locate(text: string, paths: Iterable<Path>): (path: Path) => number;
export declare function findRepeatedKeys(text: string): Path[];
