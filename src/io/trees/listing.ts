import type { Git } from '../git/git.js';

export interface ListingEntry {
  link: boolean;
  /** The blob. Absent for a file that is only on disk. */
  id?: string;
}

/** Paths that differ from a commit's. Undefined stands for one that is gone. */
export type Changes = Map<string, ListingEntry | undefined>;

const toBytes = (path: string): string => Buffer.from(path).toString('latin1');

const literally = (text: string): string => toBytes(text).replace(/[^\w/]/g, '\\$&');

const ending = (endings: readonly string[]): string => `(?:${endings.map(literally).join('|')})\0`;

/** A submodule, like a deleted file, has no entry. */
export const entryOf = (mode: string, id: string): ListingEntry | undefined =>
  /^1[02]0/.test(mode) ? { link: mode === '120000', id } : undefined;

/**
 * The output of `ls-tree -r -z`, one character a byte. It is sorted by path and searched where it lies,
 * because parsing 100,000 records takes longer than all the rest of a check.
 */
class Records {
  private readonly parsed = new Map<string, ListingEntry | undefined>();
  private readonly searched = new Map<string, string[]>();

  constructor(readonly text: string) {}

  get(path: string): ListingEntry | undefined {
    const start = this.parsed.has(path) ? this.text.length : this.seek(toBytes(path));
    if (start < this.text.length) this.parse(start);
    return this.parsed.get(path);
  }

  under(folder: string): string[] {
    const prefix = toBytes(`${folder}/`);
    const paths: string[] = [];
    for (let at = this.seek(prefix); at < this.text.length && this.pathAt(at).startsWith(prefix); at = this.next(at)) {
      paths.push(this.parse(at));
    }
    return paths;
  }

  search({ source, flags }: RegExp): string[] {
    let paths = this.searched.get(source);
    if (paths) return paths;
    paths = [];
    const pattern = new RegExp(source, `${flags}g`);
    while (pattern.test(this.text)) {
      const start = this.text.lastIndexOf('\0', pattern.lastIndex - 2) + 1;
      paths.push(this.parse(start));
      pattern.lastIndex = this.next(start);
    }
    this.searched.set(source, paths);
    return paths;
  }

  /** The start of the first record whose path is not below `bytes`. */
  private seek(bytes: string): number {
    let [low, high] = [0, this.text.length];
    while (low < high) {
      const start = this.text.lastIndexOf('\0', ((low + high) >> 1) - 1) + 1;
      if (this.pathAt(start) < bytes) low = this.next(start);
      else high = start;
    }
    return low;
  }

  private next(start: number): number {
    return this.text.indexOf('\0', start) + 1;
  }

  private pathAt(start: number): string {
    return this.text.slice(this.text.indexOf('\t', start) + 1, this.next(start) - 1);
  }

  private parse(start: number): string {
    const [mode = '', , id = ''] = this.text.slice(start, this.text.indexOf('\t', start)).split(' ');
    const path = Buffer.from(this.pathAt(start), 'latin1').toString();
    this.parsed.set(path, entryOf(mode, id));
    return path;
  }
}

/** The files of one side: a commit's, with changes laid over them. Every side of a check shares one full listing. */
export class Listing {
  readonly links: Set<string>;

  constructor(
    readonly changes: Changes = new Map(),
    private readonly records = new Records(''),
  ) {
    this.links = new Set(this.search(/120000 blob/).filter((path) => this.get(path)?.link));
  }

  static async of(git: Git, commit: string): Promise<Listing> {
    const output = await git.bulk(['ls-tree', '-r', '-z', '--full-tree', commit]);
    return new Listing(new Map(), new Records(output.toString('latin1')));
  }

  /** The same commit with other changes. */
  with(changes: Changes): Listing {
    return new Listing(changes, this.records);
  }

  get(path: string): ListingEntry | undefined {
    return this.changes.has(path) ? this.changes.get(path) : this.records.get(path);
  }

  under(folder: string): string[] {
    if (folder === '' || folder === '.') return this.search(/\t/);
    const prefix = `${folder}/`;
    const changed = [...this.changes.keys()].filter((path) => path.startsWith(prefix));
    return this.present([...this.records.under(folder), ...changed]);
  }

  /** A superset of the paths that `hint` matches. It is tried on ASCII text in which a tab opens a path and NUL ends it. */
  search(hint: RegExp): string[] {
    return this.present([...this.records.search(hint), ...this.changes.keys()]);
  }

  /** The paths that are `suffix`, or end with a slash and `suffix`. */
  endingWith(suffix: string): string[] {
    return this.search(new RegExp(ending([suffix]))).filter((path) => `/${path}`.endsWith(`/${suffix}`));
  }

  /** These two ask about the commit, without the changes, and parse no record. */
  hasEnding(endings: readonly string[], atLeast = 1): boolean {
    const pattern = new RegExp(ending(endings), 'g');
    for (let count = 0; count < atLeast; count++) if (!pattern.test(this.records.text)) return false;
    return true;
  }

  blobsEnding(endings: readonly string[]): string[] {
    const records = this.records.text.matchAll(new RegExp(`blob (\\w+)\t[^\0]*${ending(endings)}`, 'g'));
    return [...new Set(Array.from(records, ([, id = '']) => id))];
  }

  private present(paths: string[]): string[] {
    return [...new Set(paths)].filter((path) => this.get(path));
  }
}

/** Runs `diff-tree` or `diff-index`. */
export async function listChanges(git: Git, [command = '', ...args]: string[]): Promise<Changes> {
  const options = ['-r', '-z', '--no-renames', '--ignore-submodules=none'];
  const fields = await git.records([command, ...options, ...args, '--'], '\0');
  const changes: Changes = new Map();
  for (let index = 0; index < fields.length; index += 2) {
    const [, mode = '', , id = '', status] = fields[index]?.split(' ') ?? [];
    changes.set(fields[index + 1] ?? '', status === 'U' ? { link: false } : entryOf(mode, id));
  }
  return changes;
}
