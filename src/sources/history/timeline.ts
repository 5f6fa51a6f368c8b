// Every file over time. A time is a commit's place on the main line, and the working tree comes last.

import { type Changes, Listing, type ListingEntry } from '../../io/trees/listing.js';
import { type ObjectSource, openBlob, type Tree } from '../../io/trees/tree.js';
import { append, memo } from '../../util/collections.js';
import { isOwnSource } from '../code/hints.js';
import { isCode } from '../formats.js';
import { blobsHolding } from './blob-search.js';

/** What a reading gave from one time until before another. */
export interface Span<T> {
  from: number;
  until: number;
  value: T;
}

type TreeReading<T> = (tree: Tree) => Promise<T>;

interface FileState {
  time: number;
  entry?: ListingEntry;
}

/** The files that answer a question at one time or another, and the times at which the answer changes. */
interface Answer {
  paths: string[];
  holds(entry: ListingEntry | undefined): boolean;
  changes: { time: number }[];
}

/** How many of these, which are in order, have come by this time. */
function countUpTo(events: readonly { time: number }[], time: number): number {
  let [low, high] = [0, events.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((events[middle]?.time ?? 0) <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The times after `from` and before `until`, in order. */
function timesWithin(lists: (readonly { time: number }[])[], from: number, until: number): number[] {
  const later = lists.flatMap((events) => events.slice(countUpTo(events, from), countUpTo(events, until - 1)));
  return [...new Set(later.map(({ time }) => time))].sort((a, b) => a - b);
}

/** A folder is listed for its source files, and in C# for the project that it is. */
const shapesPackage = (path: string): boolean => isCode(path) || path.endsWith('.csproj');

type Questions = Pick<Listing, 'get' | 'under' | 'endingWith' | 'links'>;

const listingOf = (questions: Questions): Listing => Object.assign(new Listing(), questions);

export class Timeline {
  /** The time of the working tree. */
  readonly now: number;
  /** Every path that was ever committed, as it last was. A path that was ever a link counts as one. */
  readonly everything: Tree;
  private readonly files = new Map<string, FileState[]>();
  private readonly answers = new Map<string, Answer>();
  private readonly searches = new Map<string, Promise<Answer>>();

  constructor(
    private readonly source: ObjectSource,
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
    this.everything = { listing: new Listing(last), open: (path) => openBlob(source.blobs, last.get(path)) };
  }

  entryAt(path: string, time: number): ListingEntry | undefined {
    if (time >= this.now) return this.working.listing.get(path);
    const states = this.statesOf(path);
    return states[countUpTo(states, time) - 1]?.entry;
  }

  /** `watch` is given the changes of all that the tree is asked about. */
  treeAt(time: number, watch: (changes: readonly { time: number }[]) => void = () => {}): Tree {
    if (time >= this.now) return this.working;
    const all = this.everything.listing;
    const holding = ({ paths, holds, changes }: Answer): string[] => {
      watch(changes);
      return paths.filter((path) => holds(this.entryAt(path, time)));
    };
    const present = (question: string, paths: () => string[], matters?: (path: string) => boolean): string[] =>
      holding(memo(this.answers, question, () => this.answer(paths(), Boolean, matters)));
    return {
      listing: listingOf({
        links: all.links,
        get: (path) => (present(`is ${path}`, () => [path]).length > 0 ? this.entryAt(path, time) : undefined),
        under: (folder) => present(`under ${folder}`, () => all.under(folder), shapesPackage),
        endingWith: (suffix) => present(`ending ${suffix}`, () => all.endingWith(suffix)),
      }),
      open: (path) => {
        watch(this.statesOf(path));
        return openBlob(this.source.blobs, this.entryAt(path, time));
      },
      grep: async (words) => holding(await this.search(words)),
    };
  }

  /** The project's own source files that ever held one of the words. */
  async everHolding(words: readonly string[]): Promise<string[]> {
    return (await this.search(words)).paths;
  }

  /**
   * Runs `read` on the first commit, again wherever what it asked about changes, and on the working tree.
   * The runs overlap, so their blobs come in a few batches however long the history is.
   */
  async trace<T>(read: TreeReading<T>): Promise<Span<T>[]> {
    const { now, working } = this;
    const [past, value] = await Promise.all([now > 0 ? this.traceBetween(read, 0, now) : [], read(working)]);
    return [...past, { from: now, until: now + 1, value }];
  }

  private async traceBetween<T>(read: TreeReading<T>, from: number, until: number): Promise<Span<T>[]> {
    const watched = new Set<readonly { time: number }[]>();
    const value = await read(this.treeAt(from, (changes) => watched.add(changes)));
    const times = timesWithin([...watched], from, until);
    const rest = await Promise.all(times.map((time, at) => this.traceBetween(read, time, times[at + 1] ?? until)));
    return [{ from, until: times[0] ?? until, value }, ...rest.flat()];
  }

  private statesOf(path: string): FileState[] {
    return this.files.get(path) ?? [];
  }

  private answer(paths: string[], holds: Answer['holds'], matters = (_path: string) => true): Answer {
    const turns = (path: string): FileState[] =>
      this.statesOf(path).filter(({ entry }, at, states) => holds(entry) !== holds(states[at - 1]?.entry));
    const changes = paths.filter(matters).flatMap(turns);
    return { paths, holds, changes: changes.sort((a, b) => a.time - b.time) };
  }

  private search(words: readonly string[]): Promise<Answer> {
    return memo(this.searches, words.join('\n'), async () => {
      const sources = [...this.files.keys()].filter((path) => isCode(path) && isOwnSource(path));
      const ids = sources.flatMap((path) => this.statesOf(path).flatMap(({ entry }) => entry?.id ?? []));
      const hits = await blobsHolding(this.source, [...new Set(ids)], words);
      const holds: Answer['holds'] = (entry) => hits.has(entry?.id);
      return this.answer(
        sources.filter((path) => this.statesOf(path).some(({ entry }) => holds(entry))),
        holds,
      );
    });
  }
}
