import type { CardInput, CheckSettings } from './input.js';
import type { CardReport } from './report/types.js';
export type { CardInput, CheckSettings, Files } from './input.js';
/** The whole pipeline for one card. It does no I/O and reads no clock. */
export declare function checkCard(input: CardInput & CheckSettings): CardReport;
/** Whether two texts are one card: the same version, and no change between them. */
export declare function sameMeaning(a: string, b: string): boolean;
