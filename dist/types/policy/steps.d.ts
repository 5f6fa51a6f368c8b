import type { Card } from '../card/model.js';
import { type JudgedChange, type JudgedProblem } from './judge.js';
/**
 * The problems whose fixes make a card pass, in order. Keeping a skill or deprecating one changes what the version
 * must be, so `judgeVersion` is asked again with those remedies applied, unless a break outlasts them.
 */
export declare function stepsToPass(problems: {
    version: JudgedProblem[];
    others: JudgedProblem[];
    changes: JudgedChange[];
}, cards: {
    base?: Card;
    head?: Card;
}, judgeVersion: (head: Card) => JudgedProblem[]): JudgedProblem[];
/** What waivers would have to name: each break that lacks its bump, and each error that follows from none. */
export declare function waivable(changes: JudgedChange[], problems: JudgedProblem[]): {
    rule: string;
    subject: string;
}[];
