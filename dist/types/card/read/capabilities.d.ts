import type { Card } from '../model.js';
import { type Fields } from './fields.js';
/** Reads `capabilities` as an object of flags, or as a list of their names. */
export declare function readCapabilities(card: Fields): Pick<Card, 'flags' | 'extensions'>;
