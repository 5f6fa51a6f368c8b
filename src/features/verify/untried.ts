// A run that could try nothing gives no verdict.
import type { Card } from '../../core/card/model.js';
import { checkSentences } from '../../core/report/checks.js';
import type { Report } from '../../core/report/types.js';
import { contractRules } from '../../core/rules/contract.js';
import { GuardError } from '../../util/errors.js';
import type { CheckResult } from './results.js';

/** The checks that only a caller who got past the login can confirm. */
const SHOW_ENTRY: string[] = [contractRules['interface-not-answering'].id, contractRules['request-failed'].id];

/** Undefined when something was tried. Otherwise the cause as a clause, which is empty if the checks give it. */
export function whyUntried(results: CheckResult[], card: Card | undefined): string | undefined {
  const tried = results.filter(({ outcome }) => outcome !== 'untried' && outcome !== 'untested');
  // A stale token would otherwise keep the check green for good, whatever is behind the login.
  const gotIn = tried.some(({ rule, outcome }) => outcome === 'confirmed' && SHOW_ENTRY.includes(rule));
  if (!gotIn && tried.some(({ shutOut }) => shutOut)) return ', as it rejects the given credentials';
  if (tried.length > 0) return undefined;
  if (card?.dialect === 'capability-list') return ', as only requests can test a capability list';
  return card?.endpoints.length ? '' : ', as the card has no interface';
}

export function nothingTried(report: Report, cause: string): GuardError {
  const reasons = checkSentences(report).map((sentence) => `\n  ${sentence}`);
  return new GuardError(
    `Nothing could be tried on the agent${cause}${reasons.length > 0 ? ':' : ''}${reasons.join('')}`,
  );
}
