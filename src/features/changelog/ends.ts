// Where each card's history ends, and which of them a file's name asks for.

import { idOf } from '../../core/card/loaded.js';
import { groupTwins } from '../../sources/discovery/twins.js';
import { isCode, splitFragment } from '../../sources/formats.js';
import type { LineageLink, Lineages } from '../../sources/history/lineage.js';
import { GuardError } from '../../util/errors.js';
import { nearest } from '../../util/nearest.js';
import { quote } from '../../util/quote.js';

export interface HistoryEnd {
  /** The card's last id. */
  key: string;
  path: string;
  twins: string[];
  link: LineageLink;
}

const endAt = (link: LineageLink, { key, source } = link.revision): HistoryEnd => ({
  key,
  path: source.path,
  twins: [],
  link,
});

/** One end for each set of identical twins: that of the twin with the most to tell. */
export function livingEnds({ tips, merged }: Lineages): HistoryEnd[] {
  const cards = [...tips.values()].flatMap(({ guarded, revision }) => (guarded && revision.card) || []);
  const living = groupTwins(cards.map((head) => ({ head, dropped: [] }))).map(({ card, twins }) => {
    const links = [idOf(card), ...twins].flatMap((twin) => tips.get(twin) ?? []);
    const link = links.reduce((best, other) => (other.depth > best.depth ? other : best));
    return { key: idOf(card), path: card.path, twins, link };
  });
  return [...living, ...merged.filter(({ guarded }) => guarded).map((link) => endAt(link, link.parent?.revision))];
}

/** An old path or id leads to the card that was last there. A file stands for all its cards. */
export function endsNamed(named: string, { tips, successors }: Lineages, living: HistoryEnd[]): HistoryEnd[] {
  const known = [...new Set([...tips.keys(), ...successors.keys(), ...living.map(({ key }) => key)])];
  const keys = known.filter((key) => key === named || splitFragment(key).path === named);
  const ends = new Map<LineageLink, HistoryEnd>();
  for (let key of keys) {
    while (successors.has(key)) key = successors.get(key) as string;
    const tip = tips.get(key);
    const end = living.find((one) => one.key === key || one.twins.includes(key)) ?? (tip && endAt(tip));
    if (end) ends.set(end.link, end);
  }
  if (ends.size > 0) return [...ends.values()];
  const readers = living.filter(({ link }) => link.revision.card?.map?.texts.has(named));
  if (readers.length > 0) return readers;
  const meant = nearest(named, known);
  const hint = meant === undefined ? '' : `. Did you mean ${quote(meant)}?`;
  const what = isCode(splitFragment(named).path) ? 'no card in' : 'no file';
  throw new GuardError(`Git has ${what} ${quote(named)}, in the working tree or in its history${hint}`);
}
