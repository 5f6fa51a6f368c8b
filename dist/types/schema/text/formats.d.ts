/** What is known of a string format beyond ajv-formats' test of it. */
interface FormatFacts {
    /** Valid values that read like real ones. */
    samples: readonly string[];
    /** Where the test is code: a pattern that every valid value matches, and one that only valid values match. */
    between?: readonly [most: string, least: string];
    /** Formats that every valid value has too. */
    within?: readonly string[];
}
export declare const FACTS: Record<string, FormatFacts>;
export declare const factsOf: (format: string) => FormatFacts | undefined;
/** How ajv-formats tests a string format, if it knows it. */
export declare function testOf(format: string): RegExp | ((text: string) => boolean) | undefined;
export {};
