// Judges one commit's change to a card, as a check would have on that day.
import { redact } from '../card/secrets.js';
import { checkCard } from '../check.js';
import type { CardInput, CheckSettings } from '../input.js';
import { compact } from '../json.js';
import { rules as deprecation } from '../policy/deprecation-rules.js';
import { blocks } from '../policy/judge.js';
import { rules } from '../policy/version.js';
import type { CardReport } from '../report/types.js';
import type { Snapshot, Step } from './types.js';

const VERSION_FAULTS = [rules['version-not-bumped'], rules['version-lowered'], rules['version-not-comparable']].map(
  ({ id }) => id,
);

export const isVersionFault = ({ rule }: { rule: string }): boolean => VERSION_FAULTS.includes(rule);

const EARLY_REMOVALS = [deprecation['removed-without-deprecation'].id, deprecation['removed-before-sunset'].id];

export const isEarlyRemoval = ({ rule }: { rule: string }): boolean => EARLY_REMOVALS.includes(rule);

export type Settings = Pick<CheckSettings, 'today' | 'config'>;

/** `base` is the last readable snapshot. */
export function checkSnapshot(
  base: Snapshot | undefined,
  { commit, path, card, waivers }: Snapshot,
  { today, config }: Settings,
  versioning: Pick<CardInput & CheckSettings, 'release' | 'title'>,
): CardReport {
  return checkCard({
    ...versioning,
    path,
    basePath: base?.path,
    base: base?.card?.text,
    head: card?.text,
    files: { base: base?.card?.files, head: card?.files },
    today: commit?.day ?? today,
    config: { ...config, waivers },
  });
}

/** A step that says only when and where it was. `texts` hold the secrets that its subject may repeat. */
export function bareStep(
  { commit, path, movedFrom }: Snapshot,
  event: Step['event'],
  today: string,
  texts: string[],
): Step {
  return compact({
    commit: commit?.short,
    date: commit?.day ?? today,
    subject: commit && redact(commit.subject, ...texts),
    path,
    movedFrom,
    event,
    requiredBump: 'none',
    unannounced: false,
    lowered: false,
    changes: [],
    problems: [],
  });
}

export function judgedStep(bare: Step, { version, requiredBump, changes, problems, status }: CardReport): Step {
  const fault = problems.find((problem) => isVersionFault(problem) && problem.waived === undefined);
  const errors = problems.filter(blocks);
  // A card with no version announces nothing, and a deletion is announced by its deprecation.
  const silent = status === 'removed' ? errors.length > 0 : fault !== undefined || version.head === undefined;
  return compact({
    ...bare,
    version: version.head,
    requiredBump,
    neededVersion: fault && version.suggested !== version.head ? version.suggested : undefined,
    unannounced: requiredBump === 'major' && silent,
    lowered: fault?.rule === rules['version-lowered'].id,
    changes,
    problems: errors,
  });
}
