import type { Card } from '../card/model.js';
import type { Comparison } from '../changes/matching.js';
import type { AffectedConsumer, RunProblem } from '../report/types.js';
import type { Consumer } from './config-types.js';
import type { JudgedChange } from './judge.js';
export declare const rules: Record<"consumer-unmatched", import("../rules/define.js").ProblemRule>;
/** The declared consumers that a change harms. With no comparison, the card is deleted. */
export declare function affectedConsumers(consumers: Consumer[], base: Card, comparison: Comparison | undefined, changes: JudgedChange[]): AffectedConsumer[];
/** `cards` are all those of the repository, in both revisions. */
export declare function unmatchedConsumers(consumers: Consumer[], cards: Card[]): RunProblem[];
