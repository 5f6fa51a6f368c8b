import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The top folder of the repository that holds `cwd`, or `cwd` outside one. Quicker than asking git. */
export function topFolder(cwd: string): string {
  for (let folder = cwd; ; folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder;
    if (folder === dirname(folder)) return cwd;
  }
}
