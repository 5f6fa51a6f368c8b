import type { JsonObject } from '../../json.js';
import { type Term, type Terms } from '../logic/terms.js';
export declare const patternTerm: (source: string, terms: Terms) => Term;
/** The meaning of a keyword that holds no schema, unless it only modifies another. */
export declare function assertionOf(keyword: string, schema: JsonObject, terms: Terms): Term | undefined;
