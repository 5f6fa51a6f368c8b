// What the guard sees in a repository, as `list` prints it and `readCards` returns it.

import { loadRevisions } from '../../core/card/load.js';
import type { GuardedCards } from '../../sources/discovery/discover.js';
import { GuardError } from '../../util/errors.js';
import { compact, toPointer } from '../../util/json.js';
import type { CardListing, ListedCard } from './types.js';

function listed(found: GuardedCards['cards'][number]): ListedCard {
  const { path, id, map, twins } = found;
  const [revision] = loadRevisions([{ ...found, map: undefined }]);
  return compact({
    path,
    id: id && revision?.mask(id),
    twins: twins.length > 0 ? twins : undefined,
    line: map?.start.line ?? 1,
    language: map?.language ?? 'json',
    name: revision?.card?.name,
    card: revision?.card?.document ?? {},
    unread: [...new Set(map?.unread.map((part) => toPointer(part.path)))],
  });
}

/** A card past a limit is listed as skipped, so that it does not hide the others. */
export function listingOf({ cards, unguarded, skipped }: GuardedCards): CardListing {
  const listing: CardListing = { cards: [], unguarded, skipped: [...skipped] };
  for (const card of cards) {
    try {
      listing.cards.push(listed(card));
    } catch (error) {
      if (!(error instanceof GuardError)) throw error;
      listing.skipped.push({ path: card.path, reason: error.message });
    }
  }
  return listing;
}
