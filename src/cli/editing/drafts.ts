import { isUtf8 } from 'node:buffer';
import { existsSync, lstatSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Refusal } from '../../edit/edits.js';
import { pathWithin } from '../../repo/read-file.js';
import { onDisk } from '../../repo/trees/disk.js';
import type { FileOrLink } from '../../repo/types.js';
import { quote } from '../../text/quote.js';
import { saveAll } from './save.js';

/** The real path of a file that may not exist yet. */
const realFile = (file: string): string =>
  existsSync(file) ? realpathSync.native(file) : join(realFile(dirname(file)), basename(file));

/** Edits that are not saved yet. Paths are from `root`, with `/`. */
export class Drafts {
  readonly pending = new Map<string, FileOrLink>();
  readonly root: string;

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

  /** Refuses a file that would not be written back as it was read. */
  saved(path: string): string | undefined {
    const file = join(this.root, path);
    if (!existsSync(file)) return undefined;
    const bytes = onDisk(path, () => readFileSync(file));
    if (!isUtf8(bytes)) throw new Refusal(`${quote(path)} is not saved as UTF-8, so it is left as it is`);
    return bytes.toString();
  }

  read(path: string): string | undefined {
    const draft = this.pending.get(path);
    return draft && 'text' in draft ? draft.text : this.saved(path);
  }

  async save(): Promise<void> {
    await saveAll(this.root, this.pending);
    this.pending.clear();
  }
}
