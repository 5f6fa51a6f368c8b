export type Level = 'major' | 'minor' | 'patch';
export type Bump = Level | 'none';
export type Severity = 'error' | 'warning';
/** A mechanical edit of the head. `fix`, `deprecate` and review suggestions turn these into text. */
export type Remedy = {
    kind: 'set-version';
    version: string;
}
/** Put the base's skill back, deprecated. */
 | {
    kind: 'restore-skill';
    skill: string;
    sunset: string;
}
/** Put the base's card back, deprecated. */
 | {
    kind: 'restore-card';
    sunset: string;
}
/** Make a skill (or, with none named, the card) deprecated with this sunset. */
 | {
    kind: 'deprecate';
    skill?: string;
    sunset: string;
};
/** A problem of the run, not of one card. */
export interface RunProblem {
    rule: string;
    severity: Severity;
    subject: string;
    message: string;
    fix?: string;
    path?: string;
    line?: number;
    /** The reason given by the waiver that covers it. */
    waived?: string;
}
