declare const LABELS: {
    readonly contradicted: "Contradicted";
    readonly 'could-not-tell': "Could not tell";
    readonly untried: "Untried";
    readonly untested: "Untested";
    readonly confirmed: "Confirmed";
};
/** `untried` is an interface that was not contacted, and `untested` a skill that got no request. */
export type CheckOutcome = keyof typeof LABELS;
export interface LiveCheck {
    /** The rule that a contradiction is reported under. */
    rule: string;
    subject: string;
    outcome: CheckOutcome;
    /** A whole sentence with no full stop. */
    message: string;
}
interface Checked {
    checks?: LiveCheck[];
}
/** A sentence for each check, the worst first. */
export declare const checkSentences: ({ checks }: Checked) => string[];
/** "Checks of the running agent (1 could not tell and 4 confirmed)". */
export declare function checksTitle({ checks }: Checked): string;
/** The checks as notes for a code scanner. A contradiction is a finding already. */
export declare const checkNotes: ({ checks }: Checked, path: string | undefined) => {
    rule: string;
    subject: string;
    level: "note";
    message: string;
    path: string | undefined;
    line: number;
}[];
export {};
