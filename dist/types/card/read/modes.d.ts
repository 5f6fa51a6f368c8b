import type { Modes } from '../model.js';
import { type Fields } from './fields.js';
/** An empty list is as good as none. */
export declare function readModes(fields: Fields, name: string): Modes | undefined;
