import type { Card, Skill } from '../card/model.js';
export interface Pair<T> {
    old: T;
    next: T;
}
export interface Matching<T> {
    removed: T[];
    added: T[];
    shared: Pair<T>[];
}
/** Pairs items that have the same key, first with first. An item whose key is undefined stays unpaired. */
export declare function match<T>(olds: Iterable<T>, nexts: Iterable<T>, keyOf: (item: T) => string | undefined): Matching<T>;
/** Whether the pairs, which are in the old order, stand in another order among `nexts`. */
export declare function reordered<T>(shared: Pair<T>[], nexts: Iterable<T>): boolean;
/** Two cards, with their skills paired once for every area. */
export interface Comparison {
    base: Card;
    head: Card;
    skills: Matching<Skill>;
    today: string;
}
export declare function matchSkills(base: Card, head: Card): Matching<Skill>;
