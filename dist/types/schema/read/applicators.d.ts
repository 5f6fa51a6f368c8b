import type { Json, JsonObject, Path } from '../../json.js';
import { type Term, type Terms } from '../logic/terms.js';
import type { Link, Part, SchemaNode } from './node.js';
export interface Scope {
    terms: Terms;
    keywords: JsonObject;
    /** Reads the subschema at a path, or `standIn` as if it were there. */
    read: (path: Path, standIn?: Json) => SchemaNode;
}
export declare function linked(keyword: string, links: Link[], terms: Terms): Part;
/** The names that `properties` and `patternProperties` speak for. */
export declare const namesCovered: (keywords: JsonObject, terms: Terms) => Term;
export declare function tupleLength({ items, prefixItems }: JsonObject): number;
/** The meaning of a keyword that holds schemas, references and `unevaluated*` aside. */
export declare function applicatorOf(keyword: string, scope: Scope): Part[];
