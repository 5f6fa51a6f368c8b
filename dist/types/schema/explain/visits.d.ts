/** Keeps a walk over schemas that share and contain each other finite, and linear where nothing is found. */
export declare class Visits {
    private readonly progress;
    private readonly states;
    /** `progress` counts what the walk has found. */
    constructor(progress: () => number);
    /** False if the place is being visited already. */
    visit(key: string, work: () => void): boolean;
}
