import type { Json } from '../../util/json.js';
import type { Dialect } from '../card/dialect.js';
import type { CardLanguage } from '../card/source-map.js';
import type { AffectedConsumer, Waiver } from '../policy/config-types.js';
import type { Bump, Level, Remedy, RunProblem, Severity } from '../rules/types.js';
import type { LiveCheck } from './checks.js';
export type { AffectedConsumer, Bump, Dialect, Level, Remedy, RunProblem, Severity, Waiver };
export type CardStatus = 'added' | 'changed' | 'moved' | 'removed' | 'unchanged';
export interface Finding {
    rule: string;
    /** Stable under reordering. With `rule` it identifies the finding within its card. Raw card text. */
    subject: string;
    /** A whole sentence with no full stop. */
    message: string;
    /** Where it is in the head; for something that is gone, where it was in the base. */
    pointer: string;
    /** A line of the head; for something that is gone, the line of what held it. Of the base in a removed card. */
    line: number;
    /** The line of the base, for something that is gone. */
    baseLine?: number;
    /**
     * In a card with a `language`, the file that `line` counts in, from the repository's top. In a JSON card, a
     * referenced schema file that holds the finding, from the card's folder; `line` then stays in the card.
     */
    file?: string;
    /** In a base that is not JSON, the file that `baseLine` counts in. */
    baseFile?: string;
    /** The skill that it is about. */
    skill?: string;
    /** The reason given by the waiver that covers it. A waived finding neither blocks nor needs a bump. */
    waived?: string;
}
export interface Change extends Finding {
    bump: Level;
    /** `message` in two parts, for a table: "skill `refund`, input" and "`amount` is now at most 500, was 1000". */
    where: string;
    what: string;
    /** Who a major change breaks: "clients that stream". */
    breaks?: string;
    /** All the skills that share the schema, when there are several. */
    skills?: string[];
    /** A value that shows a schema break. */
    example?: Json;
    /** A compatible change that alters behaviour, and so is worth a look. */
    notable?: true;
}
export interface Problem extends Finding {
    severity: Severity;
    /** The edit that clears it, as an order with no full stop. Every error has one. */
    fix?: string;
    /** The base has it too. */
    old?: true;
    column?: number;
}
export interface Step {
    /** An order with no full stop: "Set `"version": "2.0.0"`". */
    text: string;
    /** In a card with a `language`, the file that `line` counts in. */
    file?: string;
    line?: number;
    /** Absent when it needs a person. */
    remedy?: Remedy;
}
export interface CardReport {
    path: string;
    /** `path#name`, for a card whose file may hold several. */
    id?: string;
    /** Where the card starts in its file. */
    line: number;
    /** Absent for a card that is a whole JSON file. */
    language?: CardLanguage;
    /** The base's path, when it differs. */
    movedFrom?: string;
    /** The base's `path#name`, when it differs. */
    formerId?: string;
    /** Identical copies that this report also stands for. */
    twins?: string[];
    /** The agent's name. Raw card text. */
    name?: string;
    status: CardStatus;
    /** Absent when the card cannot be parsed. */
    dialect?: Dialect;
    passed: boolean;
    /** Before the 0.x shift; `none` for a new card. */
    requiredBump: Bump;
    /**
     * `suggested` is the version that the head needs as it stands. `enough` is the one that it needs once `toPass` is
     * followed, when that is another. Every sentence names only the latter.
     */
    version: {
        base?: string;
        head?: string;
        suggested?: string;
        enough?: string;
    };
    changes: Change[];
    problems: Problem[];
    /** All that a failing card needs, in order; the version allows for the other steps. Empty when it passes. */
    toPass: Step[];
    /** Waivers that would cover what blocks, each wanting only a reason. */
    waivable: Omit<Waiver, 'reason'>[];
    consumers?: AffectedConsumer[];
    /** What clients bind to and depends in part on the run: `skills`, `modes`. The first of `notes` says where. */
    unchecked?: string[];
    /** Sentences on how the card was checked. */
    notes?: string[];
}
export interface Report {
    passed: boolean;
    requiredBump: Bump;
    cards: CardReport[];
    skipped: {
        path: string;
        reason: string;
    }[];
    problems: RunProblem[];
    /** Sentences on the waivers, consumers and policy that the change adds, alters or drops. Shown first. */
    configChanges: string[];
    /** Sentences on what was compared. */
    notes: string[];
    /** What `verify` asked the running agent. */
    checks?: LiveCheck[];
    /** Validation alone: the cards count as `added` only because nothing was compared. */
    baseless?: true;
}
