import type { Json, Path } from '../json.js';
export interface Secret {
    value: string;
    /** What it looks like: "a GitHub token". */
    kind: string;
    path: Path;
}
export declare function findSecrets(document: Json): Secret[];
/** The secrets in values that a repeated key hides from the parsed card, though not from its readers. */
export declare function findShadowedSecrets(text: string, document: Json): Secret[];
/** Source text, such as a diff, made safe to show. */
export declare function redact(output: string, ...cardTexts: string[]): string;
