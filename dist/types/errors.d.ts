/** We could not check. The message is for the user: it names the file, the place and the cause. */
export declare class GuardError extends Error {
    name: string;
}
export declare const messageOf: (error: unknown) => string;
