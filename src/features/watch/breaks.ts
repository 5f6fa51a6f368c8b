// The changes that break a pin's caller. A pin names no endpoint or way in, so the loss of any one counts.
import { authenticationChanges } from '../../core/changes/authentication.js';
import { rules as authenticationRules } from '../../core/changes/authentication-rules.js';
import { rules as endpointRules } from '../../core/changes/endpoints.js';
import type { Comparison } from '../../core/changes/matching.js';
import { rules as protocolRules } from '../../core/changes/protocols.js';
import type { Harm } from '../../core/policy/harm.js';
import type { ChangeRule } from '../../core/rules/define.js';
import { distinctFindings, type FoundChange } from '../../core/rules/findings.js';

const AUTHENTICATION = new Set<ChangeRule>(Object.values(authenticationRules));
const REACH = new Set<ChangeRule>([endpointRules['interface-removed'], protocolRules['protocol-removed']]);

const isMajor = ({ rule }: FoundChange): boolean => rule.level === 'major';

/** Judged with only our skills, since a scheme may serve only others. */
function lostWaysIn(comparison: Comparison, called: Set<string>): FoundChange[] {
  const shared = comparison.skills.shared.filter(({ old }) => called.has(old.id));
  const ours = { ...comparison, skills: { ...comparison.skills, shared } };
  return distinctFindings(authenticationChanges(ours)).filter(isMajor);
}

/** A `possible` break takes from the whole agent what only some clients use. */
export function breaksFor(
  called: Set<string>,
  harm: Harm[],
  comparison: Comparison,
  changes: FoundChange[],
): Record<'certain' | 'possible', FoundChange[]> {
  const harmful = new Set(harm.map(({ change }) => change));
  const majors = changes.filter((change) => isMajor(change) && !AUTHENTICATION.has(change.rule));
  const isCertain = (change: FoundChange): boolean => harmful.has(change) || REACH.has(change.rule);
  return {
    certain: [...majors.filter(isCertain), ...lostWaysIn(comparison, called)],
    possible: majors.filter((change) => !isCertain(change) && change.skill === undefined && !change.skills),
  };
}
