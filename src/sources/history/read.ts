// Reads the life of every card from git.

import type { Config } from '../../core/policy/config-types.js';
import { parentsOf } from '../../io/git/commits.js';
import { type LocalRepo, openLocalRepo } from '../../io/git/local.js';
import { currentTree } from '../../io/trees/working.js';
import { groupBy } from '../../util/collections.js';
import { plural } from '../../util/quote.js';
import { policyOnDisk, selectionOf } from '../config.js';
import { scopeOf } from '../discovery/scope.js';
import type { LocalOptions } from '../discovery/types.js';
import { isCode, splitFragment } from '../formats.js';
import { codeHistory, timesOfTurnover } from './code-revisions.js';
import { Lineages } from './lineage.js';
import type { Commit } from './log.js';
import { changesAlong, mainLine, renamesAt } from './log.js';
import { cardLike, passagesAround } from './passages.js';
import { revisionsOf, type TrackedPath } from './revisions.js';
import { Timeline } from './timeline.js';

export const SHALLOW =
  'This clone is shallow, so its history is cut short. Run `git fetch --unshallow`, or check out with `fetch-depth: 0`';

export interface OpenHistory {
  repo: LocalRepo;
  line: Commit[];
  /** Older commits exist, but not in this clone. */
  cutShort: boolean;
}

export interface History {
  config: Config;
  timeline: Timeline;
  lineages: Lineages;
}

export async function openHistory(cwd: string): Promise<OpenHistory> {
  const repo = await openLocalRepo(cwd);
  const line = repo.head ? await mainLine(repo.git, repo.head) : [];
  const cutShort = repo.shallow && line[0] !== undefined && (await parentsOf(repo.git, line[0].id))?.length !== 0;
  return { repo, line, cutShort };
}

async function readTimeline({ repo, line }: OpenHistory): Promise<Timeline> {
  const [changes, working] = await Promise.all([changesAlong(repo.git, line), currentTree(repo)]);
  return new Timeline(repo, changes, working);
}

/** `named` is a path from the top folder, with any `#` part, that holds a card whatever discovery thinks of it. */
export async function readHistory(
  opened: OpenHistory,
  { named, progress, ...options }: LocalOptions & { named?: string; progress(step: string): void },
): Promise<History> {
  const { repo, line } = opened;
  const policy = policyOnDisk(repo.root, options);
  progress(`Reading ${plural(line.length, 'commit')}`);
  const timeline = await readTimeline(opened);
  const scope = await scopeOf([timeline.everything, timeline.working], selectionOf(policy));
  const candidates = [...scope.candidates.values()].flat().filter(({ skip }) => !skip);
  const sources = new Map<string, TrackedPath>(candidates.map((candidate) => [candidate.path, candidate]));
  const { path: file, fragment } = splitFragment(named ?? '');
  const code = await codeHistory(timeline, scope, isCode(file) ? { path: file, named: true } : undefined);
  for (const path of code.cardFiles) if (!sources.has(path)) sources.set(path, { path, named: false });
  if (file !== '' && !isCode(file)) {
    const fragments = fragment?.startsWith('/') ? [fragment] : sources.get(file)?.fragments;
    sources.set(file, { path: file, named: true, fragments });
  }

  // A fixture or an example that becomes a real card had no clients, unless it is the one asked about.
  const asked = named && scope.exclusion(file);
  const allowed = (path: string): boolean => [undefined, asked].includes(scope.exclusion(path));
  const passages = passagesAround(timeline, [...sources.keys()], timesOfTurnover(code.revisions), allowed);
  const unseen = passages.filter(({ path }) => !sources.has(path));
  const times = [...new Set(passages.map(({ time }) => time))].filter((time) => time < timeline.now);
  const [strays, renames] = await Promise.all([cardLike(timeline, unseen), renamesAt(repo.git, line, times)]);
  for (const path of strays) sources.set(path, { path, named: true, stray: true });

  const revisions = await Promise.all([...sources.values()].map((source) => revisionsOf(timeline, source)));
  const byTime = groupBy([...revisions.flat(), ...code.revisions], ({ from }) => from);
  const lineages = new Lineages();
  for (let time = 0; time <= timeline.now; time++) {
    const changed = byTime.get(time);
    if (changed) await lineages.advance(changed, renames.get(time));
  }
  return { config: policy.config, timeline, lineages };
}
