// A card's document and its unread parts, walked together.
import { memo } from '../../util/collections.js';
import { type Json, type Path, pathTo, valueAt } from '../../util/json.js';
import type { UnreadPart } from '../card/source-map.js';
import { match, type Pair } from '../changes/matching.js';

interface PartTree {
  /** Those at this very place. A list or an object that is there all the same may have more entries. */
  parts: UnreadPart[];
  below: Map<string, PartTree>;
}

export interface Spot extends PartTree {
  value: Json | undefined;
  path: Path;
}

const emptyTree = (): PartTree => ({ parts: [], below: new Map() });
const ALL_READ = emptyTree();

export function rootSpot(value: Json, parts: readonly UnreadPart[]): Spot {
  const root = emptyTree();
  for (const part of parts) {
    let tree = root;
    for (const key of part.path) tree = memo(tree.below, String(key), emptyTree);
    tree.parts.push(part);
  }
  return { ...root, value, path: [] };
}

export const spotIn = ({ value, path, below }: Spot, key: string | number): Spot => ({
  ...(below.get(String(key)) ?? ALL_READ),
  value: valueAt(value, [key]) ?? undefined,
  path: pathTo(path, key),
});

export const hasUnread = ({ parts, below }: Spot): boolean => parts.length + below.size > 0;

/** The parts whose expression only one side has. */
export function changedParts(old: UnreadPart[], next: UnreadPart[]): Pair<UnreadPart[]> {
  const { removed, added } = match(old, next, ({ expression }) => expression);
  return { old: removed, next: added };
}

/** What the comparison of two documents could not see, by the head's part that is in the way. */
export class BlindSpots {
  /** With the base's places that can no longer be read. */
  readonly hiding = new Map<UnreadPart, Path[]>();
  /** With the base's part that it replaces, if there is one. */
  readonly uncompared = new Map<UnreadPart, UnreadPart | undefined>();

  hide([part]: UnreadPart[], path: Path): void {
    if (part) memo(this.hiding, part, () => []).push(path);
  }

  note({ old, next }: Pair<UnreadPart[]>): void {
    for (const part of next) this.uncompared.set(part, this.uncompared.get(part) ?? old[0]);
  }
}
