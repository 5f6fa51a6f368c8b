import { type Json, type Path } from '../json.js';
export declare const URL_PASSWORD: RegExp;
/** Hides every one of `values` in a text, in one pass however many they are. */
export declare function masker(values: Iterable<string>): (text: string) => string;
/** A copy with `mask` applied to every string, and to keys too long to be a card's own. */
export declare function maskJson(value: Json, mask: (text: string) => string): Json;
export declare const maskPath: (path: Path, mask: (text: string) => string) => Path;
