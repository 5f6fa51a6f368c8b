// A document as a tree, so that it can lose its least needed entries and stay well formed.

/** What is kept first when not all fits. `always` is kept whatever the limit. */
const RANKS = ['always', 'fix', 'config', 'failure', 'finding', 'aside', 'overflow', 'folded'] as const;
export type Rank = (typeof RANKS)[number];

export interface OutlineEntry {
  text: string;
  rank: Rank;
}

/** Shown only when one of its entries is. */
export interface Section {
  open: string;
  children: Outline[];
  between: string;
  close: string;
}

export type Outline = OutlineEntry | Section;

interface Slot {
  node: Outline;
  parent?: Slot;
  /** A child did not fit, so later ones would leave a gap. */
  full?: true;
}

const bytes = (text: string): number => Buffer.byteLength(text);
const isEntry = (node: Outline): node is OutlineEntry => 'rank' in node;
const more = (count: number): string => `\n\n… and ${count} more`;
const MORE_BYTES = bytes(more(Number.MAX_SAFE_INTEGER));

/** The text of the whole outline, or of the nodes in `kept`. */
export function write(node: Outline, kept?: ReadonlySet<Outline>): string {
  if (kept && !kept.has(node)) return '';
  if (isEntry(node)) return node.text;
  const shown = node.children.map((child) => write(child, kept)).filter(Boolean);
  if (shown.length === 0) return '';
  const isList = node.between !== '\n\n';
  const missing = isList ? node.children.length - shown.length : 0;
  return node.open + shown.join(node.between) + node.close + (missing > 0 ? more(missing) : '');
}

function entriesByRank(root: Section): [Rank, Slot[]][] {
  const ranked = new Map<Rank, Slot[]>(RANKS.map((rank) => [rank, []]));
  const visit = (slot: Slot): void => {
    if (isEntry(slot.node)) ranked.get(slot.node.rank)?.push(slot);
    else for (const node of slot.node.children) visit({ node, parent: slot });
  };
  visit({ node: root });
  return [...ranked];
}

/** The most needed entries that fit in `maxBytes` of UTF-8, and how many others there are. */
export function shorten(root: Section, maxBytes: number): { text: string; leftOut: number } {
  const kept = new Set<Outline>();
  let room = maxBytes;
  let leftOut = 0;
  for (const [rank, entries] of entriesByRank(root)) {
    for (const entry of entries) {
      const added: Outline[] = [];
      let cost = 0;
      for (let slot: Slot | undefined = entry; slot && !kept.has(slot.node); slot = slot.parent) {
        const { node, parent } = slot;
        cost += isEntry(node) ? bytes(node.text) : bytes(node.open + node.close) + MORE_BYTES;
        cost += parent && !isEntry(parent.node) ? bytes(parent.node.between) : 0;
        added.push(node);
      }
      if (rank === 'always' || (cost <= room && !entry.parent?.full)) {
        room -= cost;
        for (const node of added) kept.add(node);
      } else {
        leftOut += 1;
        if (entry.parent) entry.parent.full = true;
      }
    }
  }
  return { text: write(root, kept), leftOut };
}
