// Where a card that the user names comes from. Each source loads its own code, so that no run pays for another's.
import { existsSync } from 'node:fs';
import type { LoadedCard } from '../core/card/loaded.js';
import { readCardFile } from './file.js';

export interface Source {
  kind: 'file' | 'git' | 'stdin' | 'url' | 'command';
  /** Throws GuardError when there is nothing to read. Whether it is a card is for the pipeline to say. */
  load(progress?: (step: string) => void): Promise<LoadedCard>;
}

export const fileSource = (path: string, cwd: string): Source => ({
  kind: 'file',
  load: () => readCardFile(path, cwd),
});

export const urlSource = (address: string): Source => ({
  kind: 'url',
  load: async (progress) => (await import('./url.js')).readCardAtUrl(address, progress),
});

/** `REF:path`, as git spells it: from the top folder, or from `cwd` when the path starts with `./` or `../`. */
const refSource = (refAndPath: string, cwd: string): Source => ({
  kind: 'git',
  load: async () => (await import('./ref.js')).readCardAtRef(refAndPath, cwd),
});

const stdinSource: Source = { kind: 'stdin', load: async () => (await import('./stdin.js')).readStandardInput() };

/** A file, `REF:path`, a URL, or `-` for standard input. A file that exists wins over `REF:path`, and `C:\` is a drive. */
export function sourceOf(argument: string, cwd: string): Source {
  if (argument === '-') return stdinSource;
  if (/^[a-z][a-z\d+.-]+:\/\//i.test(argument)) return urlSource(argument);
  const isAtRef = argument.includes(':') && !/^[a-z]:[\\/]/i.test(argument) && !existsSync(argument);
  return isAtRef ? refSource(argument, cwd) : fileSource(argument, cwd);
}
