// What one path held over time.

import type { Tree } from '../../io/trees/tree.js';
import { quote } from '../../util/quote.js';
import { identical, type TreeCard } from '../discovery/card.js';
import { sift, survey } from '../discovery/inventory.js';
import { CardReader } from '../discovery/reader.js';
import type { Timeline } from './timeline.js';

export interface TrackedPath {
  path: string;
  /** It is a card whatever it holds. */
  named: boolean;
  /** Discovery does not see it, so it counts only if a card moved there or from there. */
  stray?: true;
}

export interface PathRevision {
  source: TrackedPath;
  from: number;
  until: number;
  /** Absent once the card is gone. */
  card?: TreeCard;
  /** Why it could not be read in full. */
  fault?: string;
}

type Reading = Pick<PathRevision, 'card' | 'fault'> & { recognised?: boolean };

async function readAt(tree: Tree, source: TrackedPath): Promise<Reading> {
  const { path, named } = source;
  let oversize: string | undefined;
  // One revision past the limit must not cost the rest of the history.
  const open: Tree['open'] = async (file) => {
    const node = await tree.open(file);
    if (!node || !('oversize' in node)) return node;
    oversize = file;
    return { text: '' };
  };
  const bounded = { listing: tree.listing, open };
  const found = await survey(bounded, [{ path, named }]);
  if (!found.files[0]) return {};
  // A reader of its own, as a shared one would keep a note on every revision.
  const reader = new CardReader();
  const card = await reader.load(bounded, found.files[0]);
  const fault = oversize && `${quote(oversize)} is larger than a card may be`;
  return { card, fault, recognised: sift(found, reader).cards.length > 0 };
}

const isSame = (a: Reading, b: Reading): boolean =>
  a.fault === b.fault && a.card?.realPath === b.card?.realPath && identical(a.card, b.card);

/** A revision for each change to the card, its links or its schema files. A file that was a card stays one. */
export async function revisionsOf(timeline: Timeline, source: TrackedPath): Promise<PathRevision[]> {
  const revisions: PathRevision[] = [];
  for (const { from, until, value } of await timeline.trace((tree) => readAt(tree, source))) {
    const last = revisions.at(-1);
    const { card, fault } = value.recognised || last?.card ? value : ({} as Reading);
    if (last && isSame(last, { card, fault })) last.until = until;
    else if (last || card) revisions.push({ source, from, until, card, fault });
  }
  return revisions;
}
