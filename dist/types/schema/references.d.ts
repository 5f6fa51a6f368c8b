import type { Json } from '../json.js';
export declare function unescapeUri(text: string): string;
/** The file that a `$ref` in the document at `documentPath` names, if it is a relative one. */
export declare function fileOf(reference: string, documentPath?: string): string | undefined;
/**
 * The relative `$ref` files named anywhere in a document. `documentPath` is the document's own path, and the
 * result's paths are normalised and relative to the same folder as it is: the card's.
 */
export declare function referencedFiles(document: Json, documentPath?: string): string[];
