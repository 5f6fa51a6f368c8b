/** The distinct words of a text. In scripts with no spaces, each character counts as one. */
export declare const wordsOf: (text: string) => Set<string>;
/** The share of their words that two texts have in common, from 0 to 1. */
export declare function likeness(a: ReadonlySet<string>, b: ReadonlySet<string>): number;
