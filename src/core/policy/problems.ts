import type { Revision } from '../card/load.js';
import { asksForCredentials } from '../card/read/requirements.js';
import { openAccess } from '../card/validate/access.js';
import { validate } from '../card/validate/index.js';
import { secretProblems } from '../card/validate/syntax.js';
import { comparisonProblems } from '../changes/faults.js';
import type { Comparison } from '../changes/matching.js';
import { ruleHas } from '../rules/define.js';
import { distinctFindings, type FoundProblem, identify, identityOf } from '../rules/findings.js';
import { isCertainIn } from '../unread/faults.js';
import { asRead } from '../unread/revisions.js';
import { asPromised, markerProblems, removalProblem, retirementProblems } from './deprecation.js';
import { deletedPartProblems, partMarkerProblems, partProblems } from './part-sunsets.js';
import type { Policy } from './policy.js';
import { staleSignatures } from './signatures.js';
import { versionStyleProblem } from './version.js';

function faultsOf(revision: Revision, today: string, policy: Policy, sought?: FoundProblem[]): FoundProblem[] {
  const { card } = revision;
  const style = card && versionStyleProblem(card, policy.versioning);
  const markers = card ? [...markerProblems(card, today, policy), ...partMarkerProblems(card, today)] : [];
  return distinctFindings(validate(revision, sought), markers, style ? [style] : []).filter(isCertainIn(revision));
}

/** The head's own faults. Those that the base has too are marked, since only new errors block. */
export function cardProblems(old: Revision | undefined, next: Revision, today: string, policy: Policy): FoundProblem[] {
  const [base, head] = [old && asRead(old), asRead(next)];
  const faults = faultsOf(head, today, policy);
  const known = new Set(base?.card && faults.length > 0 ? faultsOf(base, today, policy, faults).map(identityOf) : []);
  const baseSecrets = new Set(base && secretProblems(base).map(({ subject, value }) => identify(subject, value)));
  const secrets = secretProblems(head).map(({ value, ...problem }) => ({
    ...problem,
    inBase: baseSecrets.has(identify(problem.subject, value)),
  }));
  if (known.size > 0) for (const fault of faults) fault.old = known.has(identityOf(fault));
  // With no card in the head, nothing is compared.
  if (base?.card && !head.card)
    for (const fault of faults) if (ruleHas(fault.rule, 'unreadable')) fault.firmAgainst = 'config';
  return [...distinctFindings(secrets), ...faults];
}

export const droppedAuthentication = ({ base, head }: Comparison): FoundProblem[] =>
  asksForCredentials(base) && !asksForCredentials(head)
    ? [openAccess(head, 'All authentication is dropped, so anyone may now call the agent')]
    : [];

/** The faults of the change itself, but for its version. */
const changeProblems = (comparison: Comparison, head: Revision, policy: Policy): FoundProblem[] => [
  ...retirementProblems(comparison, policy),
  ...partProblems(comparison),
  ...[...comparisonProblems(comparison), ...droppedAuthentication(comparison)].filter(isCertainIn(asRead(head))),
  ...staleSignatures(comparison),
];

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
    return withoutEchoes(
      cardProblems(base, head, today, policy),
      comparison ? changeProblems(comparison, head, policy) : [],
    );
  if (!base?.card) return [];
  const early = removalProblem({ lifecycle: asPromised(base, base.card), path: [] }, [], today, policy);
  return early ? [early] : deletedPartProblems(base.card, today);
}
