import type { Budget } from '../budget.js';
import { type Characters } from './characters.js';
type Shape = {
    kind: 'accept' | 'reject' | 'end';
} | {
    kind: 'read';
    set: Characters;
    next: State;
} | {
    kind: 'after';
    set: Characters;
} | {
    kind: 'and' | 'or';
    states: readonly State[];
} | {
    kind: 'not';
    state: State;
} | {
    kind: 'later';
    target: () => State;
};
/** What the rest of a text must be. */
export type State = Shape & {
    id: number;
};
export declare const ACCEPT: State;
export declare const REJECT: State;
export declare const AT_END: State;
/** In place of a character, before the first and after the last. */
export declare const EDGE = -1;
/**
 * Automata whose states are made as a text or a search reaches them (Brzozowski derivatives). There is no
 * backtracking, lookahead is an intersection, and `a{1000000}` costs nothing until it is read.
 */
export declare class Automata {
    private readonly budget;
    private readonly known;
    private readonly moves;
    private lastId;
    constructor(budget: Budget);
    private make;
    read(set: Characters, next: State): State;
    after(set: Characters): State;
    later(target: () => State): State;
    not(state: State): State;
    join(kind: 'and' | 'or', parts: readonly State[]): State;
    /** The state after reading `code`. After EDGE it is ACCEPT or REJECT. */
    move(state: State, previous: number, code: number): State;
    /** `open` holds the intersections under way, which a loop that reads nothing could come back to. */
    private derive;
    private deriveAll;
}
export {};
