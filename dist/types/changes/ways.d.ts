import type { Scheme, Way } from '../card/model.js';
import { type SchemeEdit } from './schemes.js';
export declare const signatureOf: ({ needs }: Way) => string;
/** What a client lacks to take a new way in. */
export interface Shortfall {
    way: Way;
    scopes: string[];
    /** Schemes that it holds, but that are no longer used as it knows them. */
    changed: Scheme[];
}
export declare const getsIn: (lacking: Shortfall | undefined) => boolean;
export declare class WayJudge {
    private readonly edits;
    private readonly indexes;
    private steps;
    spend(steps: number): void;
    editsBetween(old: Scheme, next: Scheme): SchemeEdit[];
    /** Undefined when the way asks for a scheme that the client does not hold. */
    private shortfall;
    /** The new way that is closest for a client of the old one, if any asks only for its schemes. */
    closest(old: Way, ways: Way[]): Shortfall | undefined;
}
