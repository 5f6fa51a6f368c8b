import { type CardQuery } from './resolve.js';
export interface Resolved<Given> {
    /** The entry of `cards` itself. */
    card: Given;
    index: number;
    version?: string;
}
export interface Resolution<Given> {
    match?: Resolved<Given>;
    /** Why there is no match. */
    message?: string;
    /** With no match, the versions that came nearest, and why each failed. */
    nearest: (Resolved<Given> & {
        reason: string;
    })[];
    /** The entries that are no JSON object. One bad card does not stop a query. */
    unreadable: {
        index: number;
        reason: string;
    }[];
}
/**
 * The highest version of an agent, within a range, in which neither the card nor the wanted skill is deprecated.
 * `cards` holds JSON texts or parsed cards, oldest first: of several with one name and version, the last counts.
 */
export declare function resolveCard<Given extends string | object>(cards: readonly Given[], query: CardQuery): Resolution<Given>;
