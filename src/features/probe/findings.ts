import type { ProblemRule } from '../../core/rules/define.js';

/** A problem with how a card is served. The engine gives it its severity. */
export interface Fault {
  rule: ProblemRule;
  subject: string;
  message: string;
  fix: string;
}

export interface ServerFindings {
  faults: Fault[];
  notes: string[];
}
