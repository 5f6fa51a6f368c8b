/** Thrown when work passes a limit. It never leaves this folder: the answer becomes `unknown`. */
export declare class OverBudget extends Error {
}
/** A stack overflow is a limit too, for a value or a pattern nested far deeper than a card may be. */
export declare const isLimit: (error: unknown) => boolean;
/** Counts steps rather than time, so that a verdict is the same on every machine. */
export declare class Budget {
    private total;
    private left;
    private floor;
    private nesting;
    /** Larger schemas get more steps, in proportion. */
    grant(parts: number): void;
    /** Each pass over the schemas starts afresh, so that one which ran out does not silence the next. */
    renew(): void;
    spend(steps?: number): void;
    enter(): void;
    leave<T>(result: T): T;
    /** Answers one question with a share of the steps, so that a hard one leaves some for the others. */
    attempt<T>(work: () => T): T | undefined;
}
