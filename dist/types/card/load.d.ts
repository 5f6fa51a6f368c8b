import type { Files } from '../input.js';
import type { Card } from './model.js';
import { type Parsed, type SyntaxFault } from './parse.js';
import { type Secret } from './secrets.js';
export interface Source {
    path: string;
    text: string | undefined;
    files?: Files;
}
/** One revision of a card. */
export interface Revision {
    text: string;
    parsed: Parsed;
    /** Absent unless the text is a JSON object. */
    card?: Card;
    secrets: (Secret & {
        file?: string;
    })[];
    brokenFiles: (SyntaxFault & {
        file: string;
    })[];
    /** Hides the secrets in text that does not come from `card`, which is masked already. */
    mask: (text: string) => string;
}
/**
 * Reads the revisions of one card. A secret in any of them is masked in all of them before they are read,
 * so no later step can show it.
 */
export declare function loadRevisions(sources: Source[]): (Revision | undefined)[];
export declare const loadCard: (text: string, path: string) => Card | undefined;
