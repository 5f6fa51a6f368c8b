// A run that could try nothing gives no verdict.
import type { Card } from '../../core/card/model.js';
import { checkSentences } from '../../core/report/checks.js';
import type { Report } from '../../core/report/types.js';
import { contractRules } from '../../core/rules/contract.js';
import { GuardError } from '../../util/errors.js';
import type { CheckResult } from './results.js';

/** The checks that only a caller who got past the login can confirm. */
const SHOW_ENTRY: string[] = [contractRules['interface-not-answering'].id, contractRules['request-failed'].id];

/** A stale token would otherwise keep the check green for good, whatever is behind the login. */
const wasShutOut = (results: CheckResult[]): boolean =>
  results.some(({ shutOut }) => shutOut) &&
  !results.some(({ rule, outcome }) => outcome === 'confirmed' && SHOW_ENTRY.includes(rule));

/**
 * Undefined when something was tried. Otherwise the cause as a clause, which is empty if the checks give it.
 * `heldToSnapshot` counts as a try.
 */
export function whyUntried(
  results: CheckResult[],
  card: Card | undefined,
  heldToSnapshot: boolean,
): string | undefined {
  if (wasShutOut(results)) return ', as it rejects the given credentials';
  if (heldToSnapshot || results.some(({ outcome }) => outcome !== 'untried' && outcome !== 'untested'))
    return undefined;
  if (card?.dialect === 'capability-list') return ', as only requests can test a capability list';
  return card?.endpoints.length ? '' : ', as the card has no interface';
}

export function nothingTried(report: Report, cause: string): GuardError {
  const reasons = checkSentences(report).map((sentence) => `\n  ${sentence}`);
  return new GuardError(
    `Nothing could be tried on the agent${cause}${reasons.length > 0 ? ':' : ''}${reasons.join('')}`,
  );
}
