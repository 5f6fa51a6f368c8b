import type { FoundProblem } from '../../rules/findings.js';
import type { Card } from '../model.js';
export declare const rules: Record<"invalid-endpoint" | "placeholder-endpoint" | "insecure-endpoint" | "no-authentication" | "undeclared-scheme" | "legacy-url-missing", import("../../rules/define.js").ProblemRule>;
export declare const asksForCredentials: ({ authentication }: Card) => boolean;
export declare const openAccess: ({ authentication }: Card, message: string) => FoundProblem;
export declare function accessProblems(card: Card): Iterable<FoundProblem>;
