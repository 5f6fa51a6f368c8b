/** Runs work that adds to a list, and says whether it got to the end. */
export declare function finishes(work: () => void): boolean;
/** What any number of comparisons may use between them, so that a card of many hard schemas costs little more than one. */
export declare class Reserve {
    steps: number;
    exampleCharacters: number;
    private readonly admitted;
    /** It grows with the size of the card, and not with how often one schema in it is referred to. */
    admit(part: object): void;
}
/** Counts steps rather than time, so that a verdict is the same on every machine. */
export declare class Budget {
    readonly reserve: Reserve;
    private total;
    private left;
    private share;
    private floor;
    private nesting;
    constructor(reserve?: Reserve);
    /** Larger schemas get more steps, in proportion. */
    grant(parts: number): void;
    /** Each pass over the schemas starts afresh, so that one which ran out does not silence the next. */
    renew(): void;
    /** Half of the reserve stays for the passes to come. */
    private allow;
    spend(steps?: number): void;
    enter(): void;
    leave<T>(result: T): T;
    /** Answers one question with a share of the steps, so that a hard one leaves some for the others. */
    attempt<T>(work: () => T): T | undefined;
}
