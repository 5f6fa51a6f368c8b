// Every revision of every card, for the registry query.

import { idOf, type LoadedCard } from '../../core/card/loaded.js';
import type { Report } from '../../core/report/types.js';
import { enclosingRepository } from '../../io/paths.js';
import { discoverCards } from '../../sources/discovery/discover.js';
import type { LocalOptions } from '../../sources/discovery/types.js';
import type { LineageLink } from '../../sources/history/lineage.js';
import { openHistory, readHistory } from '../../sources/history/read.js';
import { type Listed, listCard } from './resolve.js';

export interface Indexed extends Listed {
  /** `REF:path`, with `#name` for a card in code, or with no `REF:` for what is not committed. */
  place: string;
  /** The working tree holds this very revision. */
  current: boolean;
}

export interface CardIndex {
  /** Oldest first, and so the working tree's last. */
  entries: Indexed[];
  /** The cards of the working tree that cannot be read. */
  unreadable: Report['skipped'];
  /** Older commits exist, but not in this clone. */
  cutShort: boolean;
}

type Found = Pick<Indexed, 'place' | 'current'> & { card: LoadedCard; fault?: string };

function indexOf(found: Found[], cutShort: boolean): CardIndex {
  const index: CardIndex = { entries: [], unreadable: [], cutShort };
  for (const { card, fault, place, current } of found) {
    const entry = fault ? { fault } : listCard(card);
    if (!('fault' in entry)) index.entries.push({ ...entry, place, current });
    else if (current) index.unreadable.push({ path: idOf(card), reason: entry.fault });
  }
  return index;
}

/** Outside a repository it holds the folder's cards alone. */
export async function indexCards(options: LocalOptions & { progress(step: string): void }): Promise<CardIndex> {
  if (!enclosingRepository(options.cwd)) {
    const { cards } = await discoverCards(options);
    return indexOf(
      cards.map((card) => ({ card, place: idOf(card), current: true })),
      false,
    );
  }
  const opened = await openHistory(options.cwd);
  const { timeline, lineages } = await readHistory(opened, options);
  const merged = lineages.merged.flatMap(({ parent }) => parent ?? []);
  const links = new Set([...lineages.tips.values(), ...lineages.dropped, ...merged].filter(({ guarded }) => guarded));
  for (const { parent } of links) if (parent) links.add(parent);
  const byAge = ({ revision: a }: LineageLink, { revision: b }: LineageLink): number =>
    a.until - b.until || a.from - b.from;
  const found = [...links].sort(byAge).flatMap(({ revision: { card, fault, from, until } }): Found[] => {
    if (!card) return [];
    const commit = opened.line[from];
    // `git show` on a link would print the link's target.
    const place = commit ? `${commit.short}:${card.id ?? card.realPath}` : idOf(card);
    return [{ card, fault, place, current: until > timeline.now }];
  });
  return indexOf(found, opened.cutShort);
}
