// What one path held over time.
import { quote } from '../../text/quote.js';
import { type Card, identical } from '../cards/card.js';
import { sift, survey } from '../cards/inventory.js';
import { CardReader } from '../cards/reader.js';
import type { Tree } from '../trees/tree.js';
import type { Timeline } from './timeline.js';

export interface Source {
  path: string;
  /** It is a card whatever it holds. */
  named: boolean;
  /** Discovery does not see it, so it counts only if a card moved there or from there. */
  stray?: true;
}

export interface Revision {
  source: Source;
  from: number;
  until: number;
  /** Absent once the card is gone. */
  card?: Card;
  /** Why it could not be read in full. */
  fault?: string;
}

type Reading = Pick<Revision, 'card' | 'fault'> & { recognised?: boolean };

async function readAt(tree: Tree, source: Source): Promise<Reading> {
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
export async function revisionsOf(timeline: Timeline, source: Source): Promise<Revision[]> {
  const revisions: Revision[] = [];
  for (const { from, until, value } of await timeline.trace((tree) => readAt(tree, source))) {
    const last = revisions.at(-1);
    const { card, fault } = value.recognised || last?.card ? value : ({} as Reading);
    if (last && isSame(last, { card, fault })) last.until = until;
    else if (last || card) revisions.push({ source, from, until, card, fault });
  }
  return revisions;
}
