// From a card's snapshots to its releases. It does no I/O and reads no clock.

import { readDocument } from '../../core/card/document.js';
import { asText } from '../../core/card/read/fields.js';
import { hasTrait } from '../../core/policy/catalogue.js';
import { namesOf, policyFor } from '../../core/policy/policy.js';
import { highest } from '../../core/policy/version-arithmetic.js';
import type { Problem, Waiver } from '../../core/report/types.js';
import { identify } from '../../core/rules/findings.js';
import { isStamped } from '../../core/unread/version.js';
import { compact, type JsonObject } from '../../util/json.js';
import { bareStep, checkSnapshot, judgedStep, type ReplaySettings } from './steps.js';
import type { CardChangelog, CardHistory, HistoryStep, Release, Snapshot } from './types.js';

/** The snapshot's version as written, or why it has none to read. */
function glance({ card, stated, fault, path }: Snapshot): { version?: string; fault?: string } {
  if (!card || fault) return { fault };
  const read = card.map ? { document: JSON.parse(card.text) as JsonObject } : readDocument(card.text, path);
  if ('fault' in read) return read;
  const own = asText(read.document.version ?? null, []);
  return { version: own === undefined || isStamped(own) ? stated?.version : own };
}

const keyOf = ({ rule, subject }: Problem): string => identify(rule, subject);

/** Each snapshot is compared with the last readable one, so neither a broken file nor a deletion hides a break. */
function stepsOf(
  snapshots: Snapshot[],
  settings: ReplaySettings,
  botBumps: boolean,
): { steps: HistoryStep[]; name?: string } {
  const steps: HistoryStep[] = [];
  let base: (Snapshot & { version?: string }) | undefined;
  let released: (Snapshot & { waivedSince: Waiver[] }) | undefined;
  let name: string | undefined;
  let secrets = new Set<string>();
  let deleted = false;
  for (const snapshot of snapshots) {
    const { card, commit, waivers = [] } = snapshot;
    const { version, fault } = glance(snapshot);
    const texts = [base?.card, card].flatMap((one) => one?.text ?? []);
    if (fault)
      steps.push({ ...bareStep(snapshot, 'unreadable', settings.today, base?.card ? [base.card.text] : []), fault });
    if (fault || !(card || base)) continue;
    const bumps = card !== undefined && (!base || version !== base.version);
    for (const waiver of waivers) released?.waivedSince.push(waiver);
    // A release bot's bump answers for all changes since the last one. Until then, a commit's subject does.
    const release = released && {
      ref: 'the last release',
      card: released.card && { ...released.card, path: released.path },
      waivers: released.waivedSince,
    };
    const versioning = botBumps && bumps ? { release, statedAtRelease: released?.stated } : { title: commit?.subject };
    const event = !card ? 'deleted' : !base ? 'added' : deleted ? 'restored' : 'changed';
    const bare = bareStep(snapshot, event, settings.today, texts);
    const report = checkSnapshot(base, snapshot, settings, versioning);
    const step = judgedStep(bare, report);
    const fresh = step.problems.filter((problem) => !secrets.has(keyOf(problem)));
    secrets = new Set(step.problems.filter(hasTrait('secret')).map(keyOf));
    steps.push(compact({ ...step, version: step.version ?? (snapshot.stated && version), problems: fresh }));
    name = report.name ?? name;
    deleted = !card;
    if (card) base = { ...snapshot, version };
    if (bumps) released = { ...snapshot, waivedSince: [] };
  }
  return { steps, name };
}

const isNews = ({ event, movedFrom, changes, problems }: HistoryStep): boolean =>
  event !== 'changed' || movedFrom !== undefined || changes.length + problems.length > 0;

function releaseOf(
  steps: HistoryStep[],
  lead: HistoryStep,
  status: Release['status'],
  previousVersion: string | undefined,
): Release {
  return compact({
    version: status === 'released' ? lead.version : undefined,
    status,
    previousVersion,
    date: lead.date,
    commit: lead.commit,
    requiredBump: highest(steps.map(({ requiredBump }) => requiredBump)),
    unannounced: steps.some(({ unannounced }) => unannounced),
    lowered: steps.some(({ lowered }) => lowered),
    steps,
  });
}

/** A step under an unchanged version belongs to that version, or where a bot bumps after the merge, to the next. */
function releasesOf(steps: HistoryStep[], botBumps: boolean): Release[] {
  const groups: { lead: HistoryStep; steps: HistoryStep[]; status: Release['status']; previous?: string }[] = [];
  let waiting: HistoryStep[] = [];
  let version: string | undefined;
  for (const step of steps) {
    const current = groups.at(-1);
    const opens = step.event === 'changed' ? step.version !== version : step.event !== 'unreadable';
    if (opens) {
      const status = step.event === 'deleted' ? 'deleted' : 'released';
      groups.push({ lead: step, steps: [...waiting, step], status, previous: version });
      waiting = [];
      if (status === 'released') version = step.version;
    } else if (isNews(step)) (current?.status === 'released' && !botBumps ? current.steps : waiting).push(step);
  }
  const last = waiting.at(-1);
  if (last) groups.push({ lead: last, steps: waiting, status: 'unreleased', previous: version });
  return groups.map(({ steps, lead, status, previous }) => releaseOf(steps, lead, status, previous)).reverse();
}

/** Today's policy judges every step, with the waivers and the date of its own commit. */
export function replay({ path, id, twins, snapshots }: CardHistory, settings: ReplaySettings): CardChangelog {
  const botBumps = policyFor(settings.config ?? {}, namesOf({ path, id })).versioning === 'release';
  const { steps, name } = stepsOf(snapshots, settings, botBumps);
  const language = snapshots.findLast(({ card }) => card)?.card?.map?.language;
  return compact({
    path,
    id,
    language,
    twins: twins.length > 0 ? twins : undefined,
    name,
    releases: releasesOf(steps, botBumps),
  });
}
