import type { Card } from '../model.js';
import { type Fields } from './fields.js';
export declare const WELL_KNOWN = "well_known";
export declare function readEndpoints(card: Fields): Pick<Card, 'endpoints' | 'protocols'>;
