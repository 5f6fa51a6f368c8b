import { type JsonObject } from '../json.js';
/** The object in a card's text, secrets and all, or a sentence on why there is none. For work that goes on past a bad card. */
export declare function readDocument(text: string, path: string): {
    document: JsonObject;
} | {
    fault: string;
};
