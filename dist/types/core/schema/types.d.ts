import type { Json, Path } from '../../util/json.js';
export type Direction = 'input' | 'output';
/** Referenced schema files' text, by the paths that `referencedFiles` gives. */
export type Files = Record<string, string>;
/** What a schema's `$ref` can reach beyond the schema itself. */
export interface SchemaContext {
    /** The document that holds the schema. A `#/…` that the schema lacks is looked up here. */
    root?: Json;
    /** A file by its normalised path relative to that document's folder; undefined counts as a remote `$ref`. */
    file?: (path: string) => Json | undefined;
    /** The text of each file that was found, parsed or not. Absent when none was looked for, as for a served card. */
    texts?: Files;
}
/** A place in the schema itself, in the context's root, or in a file. */
export interface SchemaPlace {
    document: 'schema' | 'root' | {
        file: string;
    };
    path: Path;
}
export interface SchemaFinding {
    kind: 'breaking' | 'unknown' | 'compatible' | 'default' | 'annotation';
    /** The property that it is about, as a caller would write it: `lines[].sku`. Empty for the whole value. */
    property: string;
    /** The keyword at fault. With `property` it identifies the finding, whatever the order of keys. */
    keyword: string;
    /** One plain sentence with no full stop: "`amount` is now at most 500, was 1000". */
    message: string;
    /** A value that one schema accepts and the other refuses. */
    example?: Json;
    /** A place in the new schema, unless `side` says that only the old one has it. */
    place: SchemaPlace;
    side?: 'old';
}
export interface SchemaFault {
    message: string;
    place: SchemaPlace;
    /** The file that a `$ref` names, when the fault is that it was not found. */
    missingFile?: string;
}
export interface CompareOptions {
    direction: Direction;
    /** Plain set inclusion, with `format` not asserted. */
    strict?: boolean;
    contexts?: {
        old: SchemaContext;
        new: SchemaContext;
    };
}
export interface SchemaComparison {
    verdict: 'compatible' | 'breaking' | 'unknown';
    example?: unknown;
    /** The `breaking` and `unknown` findings. */
    reasons: SchemaFinding[];
}
