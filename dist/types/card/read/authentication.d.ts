import type { Authentication } from '../model.js';
import { type Fields } from './fields.js';
import { type RequirementReader } from './requirements.js';
/** A card in several dialects offers the ways in of each. */
export declare function readAuthentication(card: Fields): {
    authentication: Authentication;
    readWays: RequirementReader;
};
