import type { FoundChange } from '../rules/findings.js';
import { type Comparison } from './matching.js';
export declare const rules: Record<"mode-removed" | "mode-added", import("../rules/define.js").ChangeRule>;
export declare function modeChanges(comparison: Comparison): Iterable<FoundChange>;
