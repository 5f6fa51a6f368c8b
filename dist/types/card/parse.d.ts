import type { Json } from '../json.js';
import { type ParseOptions } from '../text/jsonc.js';
export interface SyntaxFault {
    cause: string;
    line: number;
    column: number;
}
export type Parsed = {
    value: Json;
    mayRepeatKeys: boolean;
} | {
    fault: SyntaxFault;
};
export declare const withoutBom: (text: string) => string;
export declare function findSyntaxFault(text: string, path: string, options: ParseOptions): SyntaxFault | undefined;
/** Strict JSON within the limits. The native parser does the work; the slower one only explains a failure. */
export declare function parseJson(source: string, path: string): Parsed;
