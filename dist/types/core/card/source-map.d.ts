import type { Path } from '../../util/json.js';
export type CodeLanguage = 'python' | 'typescript' | 'javascript' | 'go' | 'java' | 'csharp';
export type CardLanguage = 'json' | 'yaml' | CodeLanguage;
/** `file` is a path from the repository's top. Lines and columns count from 1. */
export interface Position {
    file: string;
    line: number;
    column: number;
}
/** Where a value is written: `version=VERSION` leads to the `"1.4.2"` that `VERSION` holds, in whatever file. */
export interface Origin extends Position {
    /**
     * The offsets in the file's text, as saved, of a string literal with its quotes, or of a list literal up to and with
     * its closing bracket. Absent when the value is computed, and so cannot be edited.
     */
    literal?: {
        start: number;
        end: number;
    };
}
/** A value that depends on the run. It is neither present nor absent. */
export interface UnreadPart {
    /** For a list or an object that is in the card all the same: it may have more entries than those that were read. */
    path: Path;
    /** What it is computed from, in a form that layout, comments and a move into a variable do not change. */
    expression: string;
    at: Position;
    /** For text, what stands around its unread pieces: `f"http://{host}/a2a"` has `["http://", "/a2a"]`. */
    fixed?: string[];
}
/** How a card that is not a whole JSON file came out of its files. */
export interface SourceMap {
    language: CardLanguage;
    /** Where the card starts. */
    start: Position;
    /** By JSON pointer. A pointer that is not here takes its nearest ancestor's. */
    origins: ReadonlyMap<string, Origin>;
    unread: readonly UnreadPart[];
    /** Every file that the card was read from, as saved, by path. */
    texts: ReadonlyMap<string, string>;
}
export declare const isCodeMap: (map: SourceMap | undefined) => boolean;
