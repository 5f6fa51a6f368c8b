// The histories that a changelog tells.

import { resolve } from 'node:path';
import { configForChange } from '../../core/policy/config.js';
import { DEFAULT_CONFIG_PATH } from '../../core/policy/config-path.js';
import type { Config } from '../../core/policy/config-types.js';
import type { Waiver } from '../../core/report/types.js';
import { pathWithin } from '../../io/paths.js';
import { textAt } from '../../io/trees/tree.js';
import { groupTwins } from '../../sources/discovery/twins.js';
import type { LocalOptions } from '../../sources/discovery/types.js';
import type { LineageLink, Lineages } from '../../sources/history/lineage.js';
import { openHistory, readHistory, SHALLOW } from '../../sources/history/read.js';
import type { Timeline } from '../../sources/history/timeline.js';
import { GuardError } from '../../util/errors.js';
import { nearest } from '../../util/nearest.js';
import { quote } from '../../util/quote.js';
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

interface End {
  path: string;
  twins: string[];
  link: LineageLink;
}

/** One end for each set of identical twins: that of the twin with the most to tell. */
function livingEnds({ tips }: Lineages): End[] {
  const cards = [...tips.values()].flatMap(({ guarded, revision }) => (guarded && revision.card) || []);
  return groupTwins(cards.map((head) => ({ head, dropped: [] }))).map(({ card: { path }, twins }) => {
    const links = [path, ...twins].map((twin) => tips.get(twin) as LineageLink);
    return { path, twins, link: links.reduce((best, link) => (link.depth > best.depth ? link : best)) };
  });
}

/** An old path leads to the card that was last there. */
function endOf(named: string, lineages: Lineages, living: End[]): End {
  let path = named;
  while (lineages.successors.has(path)) path = lineages.successors.get(path) as string;
  const link = lineages.tips.get(path);
  if (link) return living.find((end) => end.path === path || end.twins.includes(path)) ?? { path, twins: [], link };
  const meant = nearest(named, lineages.tips.keys());
  const hint = meant === undefined ? '' : `. Did you mean ${quote(meant)}?`;
  throw new GuardError(`Git has no file ${quote(named)}, in the working tree or in its history${hint}`);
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

  const historyOf = ({ path, twins, link }: End): CardHistory => {
    const snapshots: Snapshot[] = [];
    for (let at: LineageLink | undefined = link; at; at = at.parent) {
      const { source, from, card, fault } = at.revision;
      const waived = waivers ? waivers.get(from) : config.waivers;
      const commit = opened.line[from];
      snapshots.push({ commit, path: source.path, movedFrom: at.movedFrom, card, fault, waivers: waived });
    }
    return { path, twins, snapshots: snapshots.reverse() };
  };
  const living = livingEnds(lineages);
  if (named) return { config, cards: [historyOf(endOf(named, lineages, living))], deleted: [] };
  const deleted = [...lineages.tips].flatMap(([path, { guarded, revision }]) =>
    guarded && !revision.card ? path : [],
  );
  return { config, cards: living.map(historyOf), deleted: deleted.sort() };
}
