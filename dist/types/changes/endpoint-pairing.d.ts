import type { Card, Endpoint } from '../card/model.js';
import { type Pair } from './matching.js';
/** What became of each endpoint of the base. */
export interface EndpointFates {
    /** Every working client still works. */
    kept: Pair<Endpoint>[];
    /** Still offered, but the card has left its protocol version. */
    outdated: Endpoint[];
    replaced: Pair<Endpoint>[];
    removed: Endpoint[];
    added: Endpoint[];
    orderChanged: boolean;
}
type Test = (pair: Pair<Endpoint>) => boolean;
/** An endpoint with no declared version speaks some 0.x, so declaring one beside `url`, or listing a 0.x, keeps it. */
export declare const keepsProtocol: Test;
/** Pairs endpoints by ever weaker likeness. */
export declare function pairEndpoints(base: Card, head: Card): EndpointFates;
export {};
