import { isUtf8 } from 'node:buffer';
import { existsSync, lstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Refusal } from '../../core/edit/edits.js';
import { pathWithin } from '../../io/paths.js';
import { saveAll } from '../../io/save.js';
import { onDisk } from '../../io/trees/disk.js';
import type { FileOrLink } from '../../io/trees/tree.js';
import { GuardError } from '../../util/errors.js';
import { quote } from '../../util/quote.js';

const WRITE_BITS = 0o222;

/** The real path of a file that may not exist yet. */
const realFile = (file: string): string =>
  existsSync(file) ? realpathSync.native(file) : join(realFile(dirname(file)), basename(file));

export const staleFile = (path: string): Refusal =>
  new Refusal(`${quote(path)} is not checked out, or changed while it was being checked`);

/** Edits that are not saved yet. Paths are from `root`, with `/`. */
export class Drafts {
  readonly pending = new Map<string, FileOrLink>();
  readonly root: string;
  /** What each file held when it was first read. */
  private readonly originals = new Map<string, string | undefined>();

  constructor(root: string) {
    this.root = realpathSync.native(root);
  }

  /** The file that a path leads to. Writing there is what keeps a link a link. */
  realPath(path: string): string {
    const real = pathWithin(this.root, realFile(join(this.root, path)));
    if (real === undefined) throw new Refusal(`${quote(path)} is a link to a file outside ${quote(this.root)}`);
    return real;
  }

  /** Whether anything is at the path, a broken link included. */
  has(path: string): boolean {
    return this.pending.has(path) || lstatSync(join(this.root, path), { throwIfNoEntry: false }) !== undefined;
  }

  /** Refuses a file that would not be written back as it was read, or that is not to be written. */
  private load(path: string): string | undefined {
    const file = join(this.root, path);
    const stats = onDisk(path, () => statSync(file, { throwIfNoEntry: false }));
    if (!stats) return undefined;
    // A rename would replace it all the same.
    if ((stats.mode & WRITE_BITS) === 0) throw new Refusal(`${quote(path)} is read-only, so it is left as it is`);
    const bytes = onDisk(path, () => readFileSync(file));
    if (!isUtf8(bytes)) throw new Refusal(`${quote(path)} is not saved as UTF-8, so it is left as it is`);
    return bytes.toString();
  }

  original(path: string): string | undefined {
    if (!this.originals.has(path)) this.originals.set(path, this.load(path));
    return this.originals.get(path);
  }

  read(path: string): string | undefined {
    const draft = this.pending.get(path);
    return draft && 'text' in draft ? draft.text : this.original(path);
  }

  /** Refuses a file that does not hold the text that edits of it count in. */
  expect(path: string, text: string | undefined): void {
    if (this.read(path) !== text) throw staleFile(path);
  }

  async save(): Promise<void> {
    for (const [path, text] of this.originals) {
      if (this.pending.has(path) && this.load(path) !== text) {
        throw new GuardError(`${quote(path)} changed while it was being edited, so nothing is written`);
      }
    }
    await saveAll(this.root, this.pending);
    this.pending.clear();
  }
}
