import type { Budget } from '../budget.js';
import { type Machine } from './pattern.js';
/** The strings that a pattern or a format allows: no more than `most` accepts, and no fewer than `least` does. */
export interface Language {
    machines: () => {
        most: Machine;
        least: Machine;
    };
    test: (text: string) => boolean | undefined;
}
/** No pattern from a schema is ever run by JavaScript's own engine, which backtracks. */
export declare class Languages {
    private readonly budget;
    private readonly known;
    private readonly automata;
    constructor(budget: Budget);
    of(kind: 'pattern' | 'format', source: string): Language;
    private pattern;
    /** Most examples hold only a format's samples, which need neither ajv-formats nor an automaton. */
    private format;
    private definedFormat;
    private accepts;
    opposite(machine: Machine): Machine;
    exactly(text: string): Machine;
    /** The shortest text of an allowed length that all the machines accept. */
    shortest(machines: readonly Machine[], least: number, most: number): string | undefined;
}
