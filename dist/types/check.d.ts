import { type Revision } from './card/load.js';
import type { Comparison } from './changes/matching.js';
import type { CardInput, CheckSettings } from './input.js';
import { type Policy } from './policy/policy.js';
import { type Judged } from './report/locate.js';
import type { CardReport } from './report/types.js';
export type { CardInput, CheckSettings, Files } from './input.js';
export type Revisions = Record<'base' | 'head' | 'released', Revision | undefined>;
export interface Verdict extends Judged, Pick<CardReport, 'requiredBump' | 'version'> {
    comparison?: Comparison;
    waivable: {
        rule: string;
        subject: string;
    }[];
}
/** Applies the rules of one occasion, such as a pull request or a deployment, to a card's revisions. */
export type Judge = (revisions: Revisions, input: CardInput & CheckSettings, policy: Policy) => Verdict;
/** The whole pipeline for one card. It does no I/O and reads no clock. */
export declare function checkCard(input: CardInput & CheckSettings, judge?: Judge): CardReport;
/** Whether two texts are one card: the same version, and no change between them. */
export declare function sameMeaning(a: string, b: string): boolean;
