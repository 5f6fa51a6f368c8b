import type SemVer from 'semver/classes/semver.js';
export interface Version {
    /** Empty for a card with no version. */
    written: string;
    /** The same for all spellings of one version. */
    key: string;
    semver?: SemVer;
}
/** A calendar version shows no bump, but a range such as `2027.x` can still select it. */
export declare function readVersion(written: string): Version;
/** A word such as `latest` says nothing of its place, so it ranks below every number. */
export declare const byVersion: (a: Version, b: Version) => number;
export declare const isRange: (text: string) => boolean;
export interface Filter {
    /** Why the version is not asked for, as the rest of a sentence. Undefined when it is. */
    objection(version: Version): string | undefined;
    /** The lowest version that the range could take. */
    floor?: Version;
}
/** `range` is an npm range, or a version in another scheme exactly as one of `known` has it. */
export declare function filterFor(range: string, known: Version[]): Filter;
