import { PastLimit } from '../../util/errors.js';
import type { Json, Path } from '../../util/json.js';
import type { Direction } from '../schema/types.js';
import type { ChangeRule, ProblemRule } from './define.js';
import type { Remedy, RunProblem, Severity } from './types.js';
export interface Found {
    subject: string;
    /** In the head; for something that is gone, what held it. */
    at: Path;
    /** In the base, for something that is gone. */
    was?: Path;
    file?: string;
    skill?: string;
}
export interface FoundChange extends Found {
    rule: ChangeRule;
    where: string;
    what: string;
    breaks?: string;
    example?: Json;
    /** For a schema change, the property as a caller would write it. */
    property?: string;
    direction?: Direction;
    notable?: boolean;
    /** The skills that one edit reaches, when it is not about a single one. */
    skills?: string[];
}
export interface FoundProblem extends Found {
    rule: ProblemRule;
    message: string;
    fix?: string;
    remedy?: Remedy;
    /** In place of the rule's default. */
    severity?: Severity;
    /** The change that it follows from, whose waiver covers it too. */
    cause?: {
        rule: string;
        subject: string;
    };
    /** What cannot let it through, since a break would then pass unseen: a waiver, or all of the config. */
    firmAgainst?: 'waiver' | 'config';
    /** For a place that no path names. */
    position?: {
        file?: string;
        line: number;
        column: number;
    };
    /** The base has it too, so it does not block. */
    old?: boolean;
    /** For a secret, which blocks all the same: the base has this very value. */
    inBase?: boolean;
}
/** These keep the report within memory. */
export declare const MAX_FINDINGS = 200000;
export declare const tooManyFindings: () => PastLimit;
export declare const identify: (rule: string, subject: string) => string;
export declare const identityOf: ({ rule, subject }: FoundChange | FoundProblem) => string;
export declare const runProblem: ({ id, level }: ProblemRule, problem: Omit<RunProblem, "rule" | "severity">) => RunProblem;
/** Makes rule and subject identify a finding: a repeat is dropped, and a different finding gets a number. */
export declare function distinctFindings<F extends FoundChange | FoundProblem>(...groups: Iterable<F>[]): F[];
