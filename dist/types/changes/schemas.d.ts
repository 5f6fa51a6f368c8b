import { type ChangeRule } from '../rules/define.js';
import type { FoundChange } from '../rules/findings.js';
import type { Comparison } from './matching.js';
export declare const rules: Record<"input-narrowed" | "output-widened" | "schema-undecided" | "input-widened" | "output-narrowed" | "schema-annotation-changed", ChangeRule>;
export declare function skillSchemaChanges(comparison: Comparison): Iterable<FoundChange>;
