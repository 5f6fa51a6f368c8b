import { type Json, type Path } from '../../json.js';
import type { SchemaContext, SchemaPlace } from '../types.js';
import { type Draft } from './keywords.js';
/** A value in a document, with all that is needed to read it as a schema. */
export interface Site {
    value: Json;
    document: SchemaPlace['document'];
    draft: Draft;
    /** The enclosing site, and the way from it to here. */
    parent?: Site;
    keys: Path;
    /** The nearest site with an `$id`, or else the document's root; absent on that site itself. */
    resource?: Site;
    address: string;
}
/** Where a reference leads when it is to no site. Two with the same address are taken to mean the same. */
export interface Unresolved {
    address: string;
    dangling: boolean;
}
export declare const REFERENCE_KEYWORDS: readonly ["$ref", "$dynamicRef", "$recursiveRef"];
export declare function splitReference(reference: string): [address: string, fragment: string];
export declare function within(parent: Site, keys: Path): Site;
export declare const subschemas: (site: Site) => Site[];
export declare function placeOf(site: Site, ...keys: Path): SchemaPlace;
export declare function dynamicAnchorOf({ value, resource }: Site): string | undefined;
/** A schema, and the card and files that its references can reach. */
export declare class Documents {
    private readonly context;
    readonly schema: Site;
    private readonly card;
    private readonly files;
    private readonly names;
    constructor(schema: Json, context?: SchemaContext);
    /** The dynamic anchors of the resource that a site is in. */
    dynamicAnchors(site: Site): readonly [name: string, site: Site][];
    /** What one of the site's reference keywords points to, unless an outer dynamic anchor takes its place. */
    resolve(site: Site, keyword: string): Site | Unresolved;
    /** The outermost schema around a site in the card that brought definitions of its own. */
    private pasted;
    private fragmentOf;
    private rootOf;
    private namesOf;
    private file;
}
