/** Matches repository paths. Names that start with a dot match too, since cards live under `.well-known`. */
export declare function matcher(globs: readonly string[]): (path: string) => boolean;
