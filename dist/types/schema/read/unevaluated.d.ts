import { type Terms } from '../logic/terms.js';
import type { Part, SchemaNode } from './node.js';
/** `unevaluatedProperties` or `unevaluatedItems`, written without them. Every schema that `node` applies must be read. */
export declare function unevaluatedParts(keyword: string, node: SchemaNode, rest: SchemaNode, terms: Terms): Part[];
