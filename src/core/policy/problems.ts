import { sameJson } from '../../util/json.js';
import type { Revision } from '../card/load.js';
import { isSigned } from '../card/signatures.js';
import { asksForCredentials, openAccess } from '../card/validate/access.js';
import { validate } from '../card/validate/index.js';
import { secretProblems } from '../card/validate/syntax.js';
import type { Comparison } from '../changes/matching.js';
import { problemRules } from '../rules/define.js';
import { distinctFindings, type FoundProblem, identify, identityOf } from '../rules/findings.js';
import { markerProblems, removalProblem, retirementProblems } from './deprecation.js';
import type { Policy } from './policy.js';
import { versionStyleProblem } from './version.js';

export const rules = problemRules({
  'signature-stale': {
    level: 'warning',
    why: "The card's content changed and its `signatures` did not, so clients that verify them will refuse it.",
    fix: 'Sign the card again.',
    example: 'A skill is added to a signed card.',
  },
});

function faultsOf(revision: Revision, today: string, policy: Policy): FoundProblem[] {
  const { card } = revision;
  const style = card && versionStyleProblem(card, policy.versioning);
  return distinctFindings(validate(revision), card ? markerProblems(card, today, policy) : [], style ? [style] : []);
}

/** The head's own faults. Those that the base has too are marked, since only new errors block. */
export function cardProblems(
  base: Revision | undefined,
  head: Revision,
  today: string,
  policy: Policy,
): FoundProblem[] {
  const faults = faultsOf(head, today, policy);
  const known = new Set(base?.card && faults.length > 0 ? faultsOf(base, today, policy).map(identityOf) : []);
  const baseSecrets = new Set(base && secretProblems(base).map(({ subject, value }) => identify(subject, value)));
  const secrets = secretProblems(head).map(({ value, ...problem }) => ({
    ...problem,
    inBase: baseSecrets.has(identify(problem.subject, value)),
  }));
  if (known.size > 0) for (const fault of faults) fault.old = known.has(identityOf(fault));
  return [...distinctFindings(secrets), ...faults];
}

export const droppedAuthentication = ({ base, head }: Comparison): FoundProblem[] =>
  asksForCredentials(base) && !asksForCredentials(head)
    ? [openAccess(head, 'All authentication is dropped, so anyone may now call the agent')]
    : [];

/** The faults of the change itself, but for its version. */
function changeProblems(comparison: Comparison, policy: Policy): FoundProblem[] {
  const { base, head } = comparison;
  const problems = [...retirementProblems(comparison, policy), ...droppedAuthentication(comparison)];
  const signatures = head.signatures?.value;
  if (isSigned(signatures) && sameJson(base.signatures?.value, signatures) && !sameJson(base.document, head.document)) {
    const message = 'The card changed but its `signatures` did not, so they no longer verify';
    problems.push({
      rule: rules['signature-stale'],
      subject: 'signatures',
      message,
      fix: 'Sign the card again',
      at: ['signatures'],
    });
  }
  return problems;
}

/** Where the change has its own word on something, the card's plain fault would only repeat it. */
export function withoutEchoes<P extends FoundProblem>(ofCard: P[], ofChange: P[]): P[] {
  if (ofChange.length === 0) return ofCard;
  const topic = ({ rule, subject }: FoundProblem): string => identify(rule.topic ?? rule.id, subject);
  const covered = new Set(ofChange.map(topic));
  return [...ofChange, ...ofCard.filter((problem) => !covered.has(topic(problem)))];
}

/** Every problem of a card but those with its bump. */
export function findProblems(
  { base, head, comparison }: { base?: Revision; head?: Revision; comparison?: Comparison },
  today: string,
  policy: Policy,
): FoundProblem[] {
  if (head)
    return withoutEchoes(cardProblems(base, head, today, policy), comparison ? changeProblems(comparison, policy) : []);
  const early = base?.card && removalProblem(base.card, [], today, policy);
  return early ? [early] : [];
}
