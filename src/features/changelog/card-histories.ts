// The histories that a changelog tells.

import { resolve } from 'node:path';
import { configForChange } from '../../core/policy/config.js';
import { DEFAULT_CONFIG_PATH } from '../../core/policy/config-path.js';
import type { Config } from '../../core/policy/config-types.js';
import { namesOf, policyFor } from '../../core/policy/policy.js';
import type { Waiver } from '../../core/report/types.js';
import { pathWithin } from '../../io/paths.js';
import { textAt } from '../../io/trees/tree.js';
import type { LocalOptions } from '../../sources/discovery/types.js';
import type { LineageLink } from '../../sources/history/lineage.js';
import { openHistory, readHistory, SHALLOW } from '../../sources/history/read.js';
import type { Timeline } from '../../sources/history/timeline.js';
import { memo } from '../../util/collections.js';
import { GuardError } from '../../util/errors.js';
import { quote } from '../../util/quote.js';
import { endsNamed, type HistoryEnd, livingEnds } from './ends.js';
import { type StatedSpans, statedDuring, statedOverTime } from './stated-versions.js';
import type { CardHistory, Snapshot } from './types.js';

export interface Histories {
  config: Config;
  cards: CardHistory[];
  /** The last paths of the cards that are gone, when none was named. */
  deleted: string[];
}

/** The waivers that each commit added. A waiver is spent once merged, so today's config tells nothing of them. */
async function waiversByTime(timeline: Timeline): Promise<Map<number, Waiver[] | undefined>> {
  const spans = await timeline.trace((tree) => textAt(tree, DEFAULT_CONFIG_PATH));
  const added = new Map<number, Waiver[] | undefined>();
  spans.forEach(({ from, value }, at) => {
    try {
      added.set(from, configForChange(DEFAULT_CONFIG_PATH, spans[at - 1]?.value, value).config.waivers);
    } catch (error) {
      // A config that was not valid waived nothing.
      if (!(error instanceof GuardError)) throw error;
    }
  });
  return added;
}

/** The history of `file`, or of every discovered card. Refuses a history that is cut short. */
export async function readCardHistories(
  options: LocalOptions & { file?: string; progress(step: string): void },
): Promise<Histories> {
  const { cwd, file, configFile } = options;
  const opened = await openHistory(cwd);
  if (opened.cutShort) throw new GuardError(SHALLOW);
  const { root, prefix } = opened.repo;
  // Git spells the top folder its own way: with links resolved, and on Windows with no short names.
  const named = file && pathWithin(root, resolve(root, prefix, file));
  if (file !== undefined && !named) throw new GuardError(`${quote(file)} is not a file in this repository`);
  const { config, timeline, lineages } = await readHistory(opened, { ...options, named });
  const waivers = configFile ? undefined : await waiversByTime(timeline);

  const statedIn = new Map<string, Promise<StatedSpans>>();

  async function historyOf({ key, path, twins, link }: HistoryEnd): Promise<CardHistory> {
    const id = key === path ? undefined : key;
    const { versionFrom: file } = policyFor(config, namesOf({ path, id, name: link.name }));
    const spans = file ? await memo(statedIn, file, () => statedOverTime(timeline, file)) : [];
    const snapshots: Snapshot[] = [];
    for (let at: LineageLink | undefined = link; at; at = at.parent) {
      const { source, from, until, card, fault } = at.revision;
      for (const [time, stated] of statedDuring(spans, from, card && !fault ? until : from).reverse()) {
        const waived = waivers ? waivers.get(time) : config.waivers;
        const movedFrom = time === from ? at.movedFrom : undefined;
        snapshots.push({
          commit: opened.line[time],
          path: source.path,
          movedFrom,
          card,
          stated,
          fault,
          waivers: waived,
        });
      }
    }
    return { path, id, twins, snapshots: snapshots.reverse() };
  }
  const living = livingEnds(lineages);
  if (named)
    return { config, cards: await Promise.all(endsNamed(named, lineages, living).map(historyOf)), deleted: [] };
  const deleted = [...lineages.tips].flatMap(([key, { guarded, revision }]) => (guarded && !revision.card ? key : []));
  return { config, cards: await Promise.all(living.map(historyOf)), deleted: deleted.sort() };
}
