import type { FoundChange } from '../rules/findings.js';
import { type Comparison } from './matching.js';
export declare const rules: Record<"skill-removed" | "skill-added", import("../rules/define.js").ChangeRule>;
export declare function skillChanges({ head, skills, today }: Comparison): Iterable<FoundChange>;
