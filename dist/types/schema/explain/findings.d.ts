import type { Direction, SchemaFinding } from '../types.js';
import type { Difference } from './declarations.js';
import type { Gap } from './gaps.js';
import type { Outline } from './outline.js';
import { type Telling } from './sentences.js';
/** The gap as a change that breaks nobody. */
export declare function gapFinding(gap: Gap, telling: Telling, next: Outline): SchemaFinding;
export declare function undecided(finding: SchemaFinding, keyword: string | undefined): SchemaFinding;
export declare function differenceFinding(difference: Difference, direction: Direction): SchemaFinding;
/** Drops what is said twice, and numbers the findings that would otherwise share a property and a keyword. */
export declare function distinct(findings: readonly SchemaFinding[]): SchemaFinding[];
