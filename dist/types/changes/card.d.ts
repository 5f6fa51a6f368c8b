import type { Card } from '../card/model.js';
import type { FoundChange } from '../rules/findings.js';
import type { Comparison } from './matching.js';
export declare const rules: Record<"card-removed", import("../rules/define.js").ChangeRule>;
export declare const cardRemoval: ({ lifecycle }: Card, today: string) => FoundChange;
export declare function cardChanges({ base, head }: Comparison): Iterable<FoundChange>;
