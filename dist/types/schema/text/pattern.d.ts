import { type Automata, type State } from './automaton.js';
import { type Characters } from './characters.js';
/** An automaton, with the sets of characters that it reads and those that it looks back at. */
export interface Machine {
    start: State;
    reads: readonly Characters[];
    looksBack: readonly Characters[];
}
/** JSON Schema reads patterns as Unicode, but real ones hold escapes such as `\_` that only the older mode allows. */
export declare function flagsFor(source: string): string | undefined;
/**
 * Turns a regular expression into automata. Backreferences, modifiers and lookbehind past one character are beyond
 * them, so there are two: `most` accepts at least what the pattern does, and `least` at most that.
 */
export declare function readPattern(source: string, flags: string, automata: Automata): {
    most: Machine;
    least: Machine;
};
