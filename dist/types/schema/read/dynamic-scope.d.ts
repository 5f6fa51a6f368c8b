import type { JsonObject } from '../../json.js';
import { type Documents, type Site } from './documents.js';
import type { SchemaNode } from './node.js';
/** The dynamic anchors met on the way to a schema. The same schema can mean something else under other ones. */
export declare class DynamicScope {
    private readonly documents;
    private readonly anchors;
    /** The schemas read in this scope. */
    readonly nodes: Map<JsonObject, SchemaNode>;
    private readonly inner;
    constructor(documents: Documents, anchors?: ReadonlyMap<string, Site>);
    get size(): number;
    /** The scope inside a site's resource. The outermost anchor of a name wins. */
    entering(site: Site): DynamicScope;
    /** Where a `$dynamicRef` or `$recursiveRef` leads. It is a plain `$ref` unless it names a dynamic anchor. */
    redirect(reference: string, target: Site): Site;
}
