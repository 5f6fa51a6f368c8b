// Every file over time. A time is a commit's place on the main line, and the working tree comes last.

import type { Blobs } from '../../io/git/objects.js';
import { type Changes, Listing, type ListingEntry } from '../../io/trees/listing.js';
import { openBlob, type Tree } from '../../io/trees/tree.js';
import { append } from '../../util/collections.js';

/** What a reading gave from one time until before another. */
export interface Span<T> {
  from: number;
  until: number;
  value: T;
}

export class Timeline {
  /** The time of the working tree. */
  readonly now: number;
  /** Every path that was ever committed, as it last was. A path that was ever a link counts as one. */
  readonly everything: Tree;
  private readonly files = new Map<string, { time: number; entry?: ListingEntry }[]>();

  constructor(
    private readonly blobs: Blobs,
    readonly changes: Changes[],
    readonly working: Tree,
  ) {
    this.now = changes.length;
    const last: Changes = new Map();
    changes.forEach((changed, time) => {
      for (const [path, entry] of changed) {
        append(this.files, path, { time, entry });
        if (entry && (entry.link || !last.get(path)?.link)) last.set(path, entry);
      }
    });
    this.everything = { listing: new Listing(last), open: (path) => openBlob(blobs, last.get(path)) };
  }

  entryAt(path: string, time: number): ListingEntry | undefined {
    if (time >= this.now) return this.working.listing.get(path);
    return this.files.get(path)?.[this.countUpTo(path, time) - 1]?.entry;
  }

  treeAt(time: number): Tree {
    if (time >= this.now) return this.working;
    return { listing: this.everything.listing, open: (path) => openBlob(this.blobs, this.entryAt(path, time)) };
  }

  /**
   * Runs `read` on the first commit, again wherever a file that it opened changes, and on the working tree.
   * The runs overlap, so their blobs come in a few batches however long the history is.
   */
  async trace<T>(read: (tree: Tree) => Promise<T>): Promise<Span<T>[]> {
    const { now, working } = this;
    const [past, value] = await Promise.all([now > 0 ? this.traceBetween(read, 0, now) : [], read(working)]);
    return [...past, { from: now, until: now + 1, value }];
  }

  private async traceBetween<T>(read: (tree: Tree) => Promise<T>, from: number, until: number): Promise<Span<T>[]> {
    const tree = this.treeAt(from);
    const changed = new Set<number>();
    const open: Tree['open'] = (path) => {
      const later = this.files.get(path)?.slice(this.countUpTo(path, from), this.countUpTo(path, until - 1));
      for (const { time } of later ?? []) changed.add(time);
      return tree.open(path);
    };
    const value = await read({ listing: tree.listing, open });
    const times = [...changed].sort((a, b) => a - b);
    const rest = await Promise.all(times.map((time, at) => this.traceBetween(read, time, times[at + 1] ?? until)));
    return [{ from, until: times[0] ?? until, value }, ...rest.flat()];
  }

  /** How often the path has changed by this time. */
  private countUpTo(path: string, time: number): number {
    const states = this.files.get(path) ?? [];
    let [low, high] = [0, states.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((states[middle]?.time ?? 0) <= time) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
