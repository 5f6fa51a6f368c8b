import { isOf } from '../policy/catalogue.js';
import type { Config } from '../policy/config-types.js';
import { namesOf, policyFor } from '../policy/policy.js';
import type { CardReport, Remedy } from '../report/types.js';

/** A release bot owns the version. It is ours to set only when the change has moved it, which no title excuses. */
function leavesVersion(card: CardReport, config: Config): boolean {
  const { movedFrom: path, name, version } = card;
  const { versioning } = policyFor(config, namesOf(path === undefined ? card : { path, name }));
  return versioning === 'release' && (version.head === undefined || version.head === version.base);
}

/** The bump that a passing card is only warned about. */
function advisedBump({ passed, problems, version: { suggested } }: CardReport): Remedy[] {
  const lacking = problems.filter(isOf('version-not-bumped')).some(({ waived }) => waived === undefined);
  return passed && lacking && suggested !== undefined ? [{ kind: 'set-version', version: suggested }] : [];
}

/** All that can be written for a card with no person's help. */
export function remediesOf(card: CardReport, config: Config): Remedy[] {
  const remedies = [...card.toPass.flatMap(({ remedy }) => remedy ?? []), ...advisedBump(card)];
  return leavesVersion(card, config) ? remedies.filter(({ kind }) => kind !== 'set-version') : remedies;
}
