import type { Rule } from './define.js';
export declare const AREAS: Record<string, Rule[]>;
export declare const RULES: Rule[];
