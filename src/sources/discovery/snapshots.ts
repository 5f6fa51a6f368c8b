// A snapshot goes on guarding what a card in code no longer shows.
import { loadRevisions } from '../../core/card/load.js';
import { harmonised, isHiding, sameUnread } from '../../core/unread/revisions.js';
import { withStandIns } from '../../core/unread/stand-ins.js';
import { isInCode, type TreeCard } from './card.js';
import { copiesAmong } from './copies.js';
import { homeOf } from './names.js';
import type { CardPair } from './pairing.js';

function hidesParts(base: TreeCard, head: TreeCard): boolean {
  const [old, next] = loadRevisions([base, head].map(withStandIns));
  return harmonised(old, next).unreadProblems.some(isHiding);
}

/**
 * Where a part of a card in code comes to be unread, and the agent has a card in a file too, that file is compared with
 * the code's base. Returns the path of the snapshot for each card that has been handed over so.
 */
export function handOverToSnapshots(pairs: CardPair[]): Map<TreeCard | undefined, string> {
  const heads = pairs.flatMap(({ head }) => head ?? []);
  const copiesOf = copiesAmong(heads);
  const handedOver = new Map<TreeCard | undefined, string>();
  for (const { base, head } of [...pairs]) {
    if (!base || !head || !isInCode(head) || sameUnread(base.map?.unread, head.map?.unread)) continue;
    const copies = head.name ? copiesOf(head) : heads.filter(({ path }) => homeOf(path) === homeOf(head.path));
    const snapshot = copies.find((copy) => !isInCode(copy) && !copy.stray);
    if (!snapshot || !hidesParts(base, head)) continue;
    handedOver.set(head, snapshot.path);
    const added = pairs.find((pair) => pair.head === snapshot && !pair.base);
    if (added) added.base = base;
    else pairs.push({ base, head: { ...snapshot, id: `${snapshot.path}#${base.path}` }, dropped: [] });
  }
  return handedOver;
}
