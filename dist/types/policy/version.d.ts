import type { Card } from '../card/model.js';
import type { Bump } from '../report/types.js';
import type { FoundProblem } from '../rules/findings.js';
import type { Versioning } from './config-types.js';
export declare const rules: Record<"version-not-bumped" | "version-lowered" | "version-not-comparable" | "version-not-semver", import("../rules/define.js").ProblemRule>;
export interface VersionQuestion {
    base: string | undefined;
    head: string | undefined;
    needed: Bump;
    versioning: Versioning;
    today: string;
    title?: string;
    /** The version where the branch forked. */
    branchVersion?: string;
}
export interface VersionVerdict {
    suggested?: string;
    problem?: FoundProblem;
}
export declare const setVersion: (version: string) => Pick<FoundProblem, "fix" | "remedy">;
/** For a card that has lost its version, validation's sample would be a step back. */
export declare const advisingVersion: (suggested: string | undefined) => (problem: FoundProblem) => FoundProblem;
export declare function versionStyleProblem({ version }: Card, versioning: Versioning): FoundProblem | undefined;
export declare function judgeVersion(question: VersionQuestion): VersionVerdict;
