import type { FoundChange } from '../rules/findings.js';
import { type Comparison } from './matching.js';
export declare function authenticationChanges(comparison: Comparison): Iterable<FoundChange>;
