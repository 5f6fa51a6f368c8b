import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';

/** The top folder of the repository that a folder is in, found without running git. */
export function enclosingRepository(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : enclosingRepository(dirname(folder));
}

/** The path from `root` to `file` with `/`, if `file` is inside it. */
export function pathWithin(root: string, file: string): string | undefined {
  const path = relative(root, file);
  return isAbsolute(path) || path.split(sep, 1)[0] === '..' ? undefined : path.replaceAll(sep, '/');
}
