/** The candidate that `word` is most likely a slip for, if any is close. */
export declare function nearest(word: string, candidates: Iterable<string>): string | undefined;
/** ". Did you mean `x`?", or nothing when no candidate is close. */
export declare function didYouMean(word: string, candidates: readonly string[]): string;
