import type { Card } from '../card/model.js';
import { type FoundChange } from '../rules/findings.js';
import { type Comparison } from './matching.js';
export declare const compare: (base: Card, head: Card, today: string) => Comparison;
export declare const findChanges: (comparison: Comparison) => FoundChange[];
