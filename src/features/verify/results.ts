import type { CheckOutcome, LiveCheck } from '../../core/report/checks.js';
import { contractRules } from '../../core/rules/contract.js';
import { capitalised } from '../../util/capitalise.js';
import type { Fault } from '../probe/findings.js';

/** What came of one check. A contradiction has its finding too. */
export interface CheckResult extends LiveCheck {
  fault?: Fault;
  /** The agent rejected the user's credentials. */
  shutOut?: boolean;
}

type Place = Pick<Fault, 'subject' | 'at' | 'skill' | 'severity'>;

/** The ways in which a check of one rule and subject can end. */
export function resultsFor(id: keyof typeof contractRules, { subject, at, skill, severity }: Place) {
  const ending =
    (outcome: CheckOutcome) =>
    (text: string): CheckResult => ({ rule: id, subject, outcome, message: capitalised(text) });
  return {
    confirmed: ending('confirmed'),
    unsure: ending('could-not-tell'),
    untried: ending('untried'),
    untested: ending('untested'),
    contradicted: (text: string, fix: string): CheckResult => ({
      ...ending('contradicted')(text),
      fault: { rule: contractRules[id], subject, at, skill, severity, message: capitalised(text), fix },
    }),
  };
}
