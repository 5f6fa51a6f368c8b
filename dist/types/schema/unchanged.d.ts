import { type Documents } from './read/documents.js';
/** Whether two schemas are written alike, and so is everything that their references reach. */
export declare function isUnchanged(old: Documents, next: Documents): boolean;
