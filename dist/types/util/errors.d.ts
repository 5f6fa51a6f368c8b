/** We could not check. The message is for the user: it names the file, the place and the cause. */
export declare class GuardError extends Error {
    /** What the user's own command printed, as a span. It may hold secrets, so only a log may show it. */
    readonly printed?: string | undefined;
    name: string;
    constructor(message: string, 
    /** What the user's own command printed, as a span. It may hold secrets, so only a log may show it. */
    printed?: string | undefined);
}
/** The cause lies at one line of a file. */
export declare class FileError extends GuardError {
    readonly place: {
        path: string;
        line: number;
    };
    constructor(message: string, place: {
        path: string;
        line: number;
    });
}
/** A server answered, and not with what was asked for. */
export declare class StatusError extends GuardError {
    readonly status: number;
    constructor(message: string, status: number);
}
/** A limit that is met where the card's path is not known. */
export declare class PastLimit extends GuardError {
    readonly excess: string;
    constructor(excess: string);
}
export declare const messageOf: (error: unknown) => string;
/** The message, with what a failed command printed. */
export declare const messageForLog: (error: unknown) => string;
