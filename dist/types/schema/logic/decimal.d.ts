/** The fewest decimal places that write all the values exactly. */
export declare const placesOf: (values: readonly number[]) => number;
export declare function toUnits(value: number, places: number): bigint;
export declare const fromUnits: (units: bigint, places: number) => number;
export declare function isMultiple(value: number, factor: number): boolean;
export declare function leastCommonMultiple(a: bigint, b: bigint): bigint;
export declare const floorDivide: (a: bigint, b: bigint) => bigint;
