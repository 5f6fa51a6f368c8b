/** `wildcard` is an address to listen on, not to call. `internal` is a private network's or a cluster's. */
export type HostKind = 'wildcard' | 'loopback' | 'internal' | 'placeholder' | 'public';
/** Takes a host as `URL.hostname` gives it. It goes by the name alone, and asks no DNS. */
export declare function hostKind(hostname: string): HostKind;
