import type { FoundChange } from '../rules/findings.js';
import type { Comparison } from './matching.js';
export declare const rules: Record<"capability-removed" | "capability-added" | "extension-removed" | "extension-required" | "extension-added" | "extension-made-optional", import("../rules/define.js").ChangeRule>;
export declare function flagChanges({ base, head }: Comparison): Iterable<FoundChange>;
export declare function extensionChanges({ base, head }: Comparison): Iterable<FoundChange>;
