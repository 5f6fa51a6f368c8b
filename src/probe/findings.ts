import type { ProblemRule } from '../rules/define.js';

/** A problem with how a card is served. The engine gives it its severity. */
export interface Fault {
  rule: ProblemRule;
  subject: string;
  message: string;
  fix: string;
}

export interface Findings {
  faults: Fault[];
  notes: string[];
}
