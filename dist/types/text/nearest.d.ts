/** The candidate that `word` is most likely a slip for, if any is close. */
export declare function nearest(word: string, candidates: Iterable<string>): string | undefined;
