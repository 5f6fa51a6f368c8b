import { type HostKind, hostKind } from './host.js';
export { type HostKind, hostKind };
export interface Address {
    written: string;
    /** Equal for all spellings of one address. */
    key: string;
    /** `template` when it depends on a variable, and `none` for an empty text. */
    reach: HostKind | 'template' | 'none';
    /** `host` is an address with no scheme, which only gRPC allows. */
    form: 'url' | 'host' | 'template' | 'invalid';
}
export declare function readAddress(written: string): Address;
/** Whether two texts are spellings of one URL. */
export declare const sameUrl: (a: string, b: string) => boolean;
export declare const isReal: ({ reach }: Address) => boolean;
/** Whether only the agent's own machine could call it. */
export declare const isLocal: ({ reach }: Address) => boolean;
/** Whether no other agent can call it, however it is deployed. */
export declare const isUnusable: (address: Address) => boolean;
/** Whether source code computes a piece of it, so that it is known only by the rest. */
export declare const isPartlyUnread: ({ key }: Address) => boolean;
export declare const describeUnreal: ({ reach }: Address) => string;
/** `host:port`, which is all that a gRPC client takes from an address. */
export declare function grpcTarget({ key }: Address): string;
/** Equal for addresses that may supersede each other: it leaves out variables' names, the scheme and a default port. */
export declare function outline({ key }: Address): string;
/** Whether all that is fixed in two addresses agrees. */
export declare const mayBeOne: (a: Address, b: Address) => boolean;
/** Whether a changed address only mends or fills in the old one, so that no working client held the old one. */
export declare function supersedes(next: Address, old: Address): boolean;
