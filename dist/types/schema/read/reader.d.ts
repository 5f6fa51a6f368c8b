import { type Json } from '../../json.js';
import type { Budget } from '../budget.js';
import { type Terms } from '../logic/terms.js';
import { type Documents } from './documents.js';
import type { SchemaNode } from './node.js';
/** Reads one schema, and all that it refers to, into terms. */
export declare class Reader {
    readonly documents: Documents;
    private readonly tools;
    private readonly assertsFormat;
    readonly root: SchemaNode;
    /** The keywords met, for those who treat some of them with care. */
    readonly used: Set<string>;
    /** The schemas that hold a reference. */
    readonly referring: Set<Json>;
    private readonly unfinished;
    private readonly postponed;
    private depth;
    private count;
    constructor(documents: Documents, tools: {
        terms: Terms;
        budget: Budget;
    }, assertsFormat: boolean);
    private read;
    private fill;
    private reference;
    /** A schema that this one applies may be an ancestor, whose keywords are not all read yet. */
    private unevaluated;
    /** Beside a `$ref` or an `allOf`, OpenAPI generators mean `nullable` as a union with null. */
    private allowNull;
}
