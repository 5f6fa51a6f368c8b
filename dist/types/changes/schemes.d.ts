import type { Details, Scheme } from '../card/model.js';
import { type Path } from '../json.js';
/** One difference in how a scheme is used. */
export interface SchemeEdit {
    field: string;
    /** What it does to a client that uses the scheme. */
    effect: 'breaks' | 'widens' | 'none';
    what: string;
    at: Path;
    was?: Path;
}
/** The scopes that a scheme lists. Those of a flow that `other` lacks come and go with that flow. */
export declare function catalogueOf({ flows }: Scheme, other?: Scheme): Details;
export declare function schemeEdits(old: Scheme, next: Scheme): SchemeEdit[];
