// From a card's snapshots to its releases. It does no I/O and reads no clock.
import { readDocument } from '../card/document.js';
import { asText } from '../card/read/fields.js';
import { compact } from '../json.js';
import { policyFor } from '../policy/policy.js';
import { highest } from '../policy/version-arithmetic.js';
import type { Problem, Waiver } from '../report/types.js';
import { identify } from '../rules/findings.js';
import { bareStep, checkSnapshot, judgedStep, type Settings } from './steps.js';
import type { CardChangelog, CardHistory, Release, Snapshot, Step } from './types.js';

/** The snapshot's version as written, or why it has none to read. */
function glance({ card, fault, path }: Snapshot): { version?: string; fault?: string } {
  if (!card || fault) return { fault };
  const read = readDocument(card.text, path);
  return 'fault' in read ? read : { version: asText(read.document.version ?? null, []) };
}

const keyOf = ({ rule, subject }: Problem): string => identify(rule, subject);

/** Each snapshot is compared with the last readable one, so neither a broken file nor a deletion hides a break. */
function stepsOf(snapshots: Snapshot[], settings: Settings, botBumps: boolean): { steps: Step[]; name?: string } {
  const steps: Step[] = [];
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
    const release = released && { ref: 'the last release', ...released.card, waivers: released.waivedSince };
    const versioning = !botBumps ? {} : bumps ? { release } : { title: commit?.subject };
    const event = !card ? 'deleted' : !base ? 'added' : deleted ? 'restored' : 'changed';
    const bare = bareStep(snapshot, event, settings.today, texts);
    const report = checkSnapshot(base, snapshot, settings, versioning);
    const step = judgedStep(bare, report);
    const fresh = step.problems.filter((problem) => !secrets.has(keyOf(problem)));
    secrets = new Set(step.problems.filter(({ rule }) => rule === 'secret').map(keyOf));
    steps.push({ ...step, problems: fresh });
    name = report.name ?? name;
    deleted = !card;
    if (card) base = { ...snapshot, version };
    if (bumps) released = { ...snapshot, waivedSince: [] };
  }
  return { steps, name };
}

const isNews = ({ event, movedFrom, changes, problems }: Step): boolean =>
  event !== 'changed' || movedFrom !== undefined || changes.length + problems.length > 0;

function releaseOf(steps: Step[], lead: Step, status: Release['status'], previousVersion: string | undefined): Release {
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
function releasesOf(steps: Step[], botBumps: boolean): Release[] {
  const groups: { lead: Step; steps: Step[]; status: Release['status']; previous?: string }[] = [];
  let waiting: Step[] = [];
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
export function replay({ path, twins, snapshots }: CardHistory, settings: Settings): CardChangelog {
  const botBumps = policyFor(settings.config ?? {}, path).versioning === 'release';
  const { steps, name } = stepsOf(snapshots, settings, botBumps);
  return compact({ path, twins: twins.length > 0 ? twins : undefined, name, releases: releasesOf(steps, botBumps) });
}
