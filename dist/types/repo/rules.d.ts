export declare const repoRules: Record<"twins-disagree" | "well-known-name-lost" | "card-no-longer-guarded" | "card-link-broken" | "no-cards-found", import("../rules/define.js").ProblemRule>;
