// Where a card that the user names comes from. Each source loads its own code, so that no run pays for another's.

import { existsSync } from 'node:fs';
import type { LoadedCard } from '../core/card/loaded.js';
import { GuardError } from '../util/errors.js';
import { quote, quoteList } from '../util/quote.js';
import { readCardsInFile } from './file.js';
import { splitFragment } from './formats.js';

export interface Source {
  kind: 'file' | 'git' | 'stdin' | 'url' | 'command';
  /** Throws GuardError when there is nothing to read. Whether it is a card is for the pipeline to say. */
  load(progress?: (step: string) => void): Promise<LoadedCard>;
  /** Every card, where there may be several. */
  loadAll?(): Promise<LoadedCard[]>;
}

/** For a file, which may hold several cards. */
const sourceOfSeveral = (kind: Source['kind'], name: string, loadAll: () => Promise<LoadedCard[]>): Source => ({
  kind,
  loadAll,
  async load() {
    const [card, ...others] = (await loadAll()) as [LoadedCard, ...LoadedCard[]];
    if (others.length === 0) return card;
    const names = [card, ...others].map(({ id = '' }) => id.slice(id.indexOf('#')));
    throw new GuardError(`${quote(name)} holds several cards. Name one, by adding ${quoteList(names)} to the path`);
  },
});

export const fileSource = (path: string, cwd: string): Source =>
  sourceOfSeveral('file', path, () => readCardsInFile(path, cwd));

export const urlSource = (address: string): Source => ({
  kind: 'url',
  load: async (progress) => (await import('./url.js')).readCardAtUrl(address, progress),
});

/** `REF:path`, as git spells it: from the top folder, or from `cwd` when the path starts with `./` or `../`. */
const refSource = (refAndPath: string, cwd: string): Source =>
  sourceOfSeveral('git', refAndPath, async () => (await import('./ref.js')).readCardsAtRef(refAndPath, cwd));

const stdinSource: Source = { kind: 'stdin', load: async () => (await import('./stdin.js')).readStandardInput() };

/** A file, `REF:path`, a URL, or `-` for standard input. A file that exists wins over `REF:path`, and `C:\` is a drive. */
export function sourceOf(argument: string, cwd: string): Source {
  if (argument === '-') return stdinSource;
  if (/^[a-z][a-z\d+.-]+:\/\//i.test(argument)) return urlSource(argument);
  const isAtRef =
    argument.includes(':') && !/^[a-z]:[\\/]/i.test(argument) && !existsSync(splitFragment(argument).path);
  return isAtRef ? refSource(argument, cwd) : fileSource(argument, cwd);
}
