export interface Address {
    written: string;
    /** Equal for all spellings of one address. */
    key: string;
    /** `internal` names are real, but not on the public internet. */
    reach: 'public' | 'internal' | 'loopback' | 'placeholder' | 'template' | 'none';
    /** `host` is an address with no scheme, which only gRPC allows. */
    form: 'url' | 'host' | 'template' | 'invalid';
}
export declare function readAddress(written: string): Address;
/** Whether two texts are spellings of one URL. */
export declare const sameUrl: (a: string, b: string) => boolean;
export declare const isReal: ({ reach }: Address) => boolean;
/** Equal for two templates that differ only in their variables' names, or an address with and without `http://`. */
export declare function outline({ key, form }: Address): string;
/** Whether a changed address only mends or fills in the old one, so that no working client held the old one. */
export declare function supersedes(next: Address, old: Address): boolean;
