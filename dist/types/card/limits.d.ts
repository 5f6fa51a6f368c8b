export declare const MAX_CARD_BYTES: number;
export declare const MAX_DEPTH = 256;
export declare function refuseOversize(path: string, bytes: number): void;
export declare function refuseDepth(path: string, depth: number): void;
