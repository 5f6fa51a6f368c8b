import type { FoundProblem } from '../../core/rules/findings.js';

/** A problem with how a card is served. The engine gives it its severity. */
export interface Fault extends Pick<FoundProblem, 'rule' | 'subject' | 'message' | 'severity' | 'skill'> {
  fix: string;
  /** By default the card as a whole. */
  at?: FoundProblem['at'];
}

export interface ServerFindings {
  faults: Fault[];
  notes: string[];
}
