import SemVer from 'semver/classes/semver.js';
import type { Bump, Level } from '../report/types.js';
export declare const atLeast: (bump: Bump, other: Bump) => boolean;
export declare const highest: (bumps: readonly Bump[]) => Bump;
export declare const isCalendar: (version: string) => boolean;
/** Also reads `v1.2.3` and `1.2`. A calendar version is not semver, though it may look like it. */
export declare function readSemver(written: string | undefined): SemVer | undefined;
export declare const reaches: (base: SemVer, head: SemVer, level: Level) => boolean;
/** The lowest natural version that reaches the level. A prerelease that may stay one does. */
export declare function nextSemver(base: SemVer, level: Level): string;
/** Orders versions of any scheme by their numbers, then as text. Build metadata does not count. */
export declare function compareVersions(a: string, b: string): number;
/** A greater version in the same scheme: today's date for a date, else the last number raised. */
export declare function nextInScheme(base: string, today: string): string | undefined;
/** The level that conventional-commit text declares. Each paragraph may start a message, as in a squashed commit. */
export declare function declaredLevel(text: string): Bump;
