import type { FoundChange } from '../rules/findings.js';
import type { Comparison } from './matching.js';
export declare const rules: Record<"interface-removed" | "interface-added" | "interface-changed", import("../rules/define.js").ChangeRule>;
export declare function endpointChanges({ base, head }: Comparison): Iterable<FoundChange>;
