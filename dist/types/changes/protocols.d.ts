import type { FoundChange } from '../rules/findings.js';
import { type Comparison } from './matching.js';
export declare const rules: Record<"protocol-removed" | "protocol-added", import("../rules/define.js").ChangeRule>;
export declare function protocolChanges({ base, head }: Comparison): Iterable<FoundChange>;
