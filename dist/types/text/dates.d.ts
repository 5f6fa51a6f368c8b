export declare const currentDay: () => string;
export declare const addDays: (day: string, days: number) => string;
export declare const daysBetween: (from: string, to: string) => number;
/** Reads any spelling of a date that has one reading. A date-time gives its day in UTC. */
export declare function readDay(written: string): {
    day: string;
} | {
    fault: string;
};
