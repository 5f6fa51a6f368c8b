import type { Lifecycle } from '../model.js';
import { type Fields } from './fields.js';
/** Reads the markers of a skill or a card, and leaves its other tags among the details. */
export declare function readLifecycle(fields: Fields): Lifecycle;
