import type { Lifecycle } from '../card/model.js';
import type { FoundChange } from '../rules/findings.js';
import type { Owner } from './details.js';
export declare const rules: Record<"skill-deprecated" | "card-deprecated" | "deprecation-changed", import("../rules/define.js").ChangeRule>;
export declare const sameLifecycle: (old: Lifecycle, next: Lifecycle) => boolean;
export declare function lifecycleChanges(old: Lifecycle, next: Lifecycle, { where, skill, path }: Owner): Iterable<FoundChange>;
export declare function describeRemoval({ deprecated, sunset }: Lifecycle, today: string): string;
