import type { Details } from '../card/model.js';
import { type Path } from '../json.js';
import type { FoundChange } from '../rules/findings.js';
export declare const rules: Record<"detail-changed", import("../rules/define.js").ChangeRule>;
export interface Owner {
    /** For a table: "skill `refund`". */
    where: string;
    /** Starts the subject; empty for the card itself. */
    subject: string;
    /** In the head. */
    path: Path;
    skill?: string;
    /** The keys that are worth a look for this kind of owner. */
    notable?: string[];
    /** Pointers to values that another area compares. */
    skip?: ReadonlySet<string>;
}
export declare function sameDetails(olds: Details, nexts: Details): boolean;
export declare function detailChanges(olds: Details, nexts: Details, owner: Owner): Iterable<FoundChange>;
