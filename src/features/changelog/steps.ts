// Judges one commit's change to a card, as a check would have on that day.

import { redact } from '../../core/card/secrets.js';
import { checkCard } from '../../core/check.js';
import type { CardInput, CheckSettings, StatedVersion } from '../../core/input.js';
import { hasTrait, isOf } from '../../core/policy/catalogue.js';
import { blocks } from '../../core/policy/levels.js';
import type { CardReport } from '../../core/report/types.js';
import { compact } from '../../util/json.js';
import type { HistoryStep, Snapshot } from './types.js';

export const isVersionFault = hasTrait('wrong-version');

export const isEarlyRemoval = hasTrait('early-removal');

export type ReplaySettings = Pick<CheckSettings, 'today' | 'config'>;

/** `base` is the last readable snapshot. */
export function checkSnapshot(
  base: Snapshot | undefined,
  { commit, path, card, stated, waivers }: Snapshot,
  { today, config }: ReplaySettings,
  versioning: Pick<CardInput & CheckSettings, 'release' | 'title'> & { statedAtRelease?: StatedVersion },
): CardReport {
  return checkCard({
    ...versioning,
    versionFrom: { base: base?.stated, head: stated, release: versioning.statedAtRelease },
    base: base?.card && { ...base.card, path: base.path },
    head: card && { ...card, path },
    path: card ? undefined : path,
    today: commit?.day ?? today,
    config: { ...config, waivers },
  });
}

/** A step that says only when and where it was. `texts` hold the secrets that its subject may repeat. */
export function bareStep(
  { commit, path, movedFrom }: Snapshot,
  event: HistoryStep['event'],
  today: string,
  texts: string[],
): HistoryStep {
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

export function judgedStep(
  bare: HistoryStep,
  { version, requiredBump, changes, problems, status }: CardReport,
): HistoryStep {
  const fault = problems.find((problem) => isVersionFault(problem) && problem.waived === undefined);
  const errors = problems.filter(blocks);
  // A deletion is announced by its deprecation.
  const silent = status === 'removed' ? errors.length > 0 : fault !== undefined;
  return compact({
    ...bare,
    version: version.head,
    requiredBump,
    neededVersion: fault && version.suggested !== version.head ? version.suggested : undefined,
    unannounced: requiredBump === 'major' && silent,
    lowered: fault !== undefined && isOf('version-lowered')(fault),
    changes,
    problems: errors,
  });
}
