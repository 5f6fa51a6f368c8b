import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { DEFAULT_CONFIG_PATH } from '../policy/config-path.js';
import { gatherSchemaFiles } from './cards/schema-files.js';
import { onDisk, readContent, textOf } from './trees/disk.js';
import type { Checked, CheckedTree, LoadedCard, LocalOptions } from './types.js';

export function readTextFile(path: string, cwd: string): string {
  const file = resolve(cwd, path);
  const content = onDisk(path, () => readContent(file, statSync(file)));
  return textOf(path, content);
}

/** The top folder of the repository that a folder is in, found without running git. */
export function enclosingRepository(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : enclosingRepository(dirname(folder));
}

export const placeOf = (root: string, { cwd, configFile }: LocalOptions): Omit<CheckedTree, keyof Checked> => ({
  root,
  configFile: configFile === undefined ? join(root, DEFAULT_CONFIG_PATH) : resolve(cwd, configFile),
});

/** The path from `root` to `file` with `/`, if `file` is inside it. */
export function pathWithin(root: string, file: string): string | undefined {
  const path = relative(root, file);
  return isAbsolute(path) || path.split(sep, 1)[0] === '..' ? undefined : path.replaceAll(sep, '/');
}

/** Reads a card's schema files from the first of `folders` to have each, and from nowhere outside `root`. */
export function schemaReader(
  folders: string[],
  root: string | undefined,
): (path: string) => Promise<string | undefined> {
  const allowed = (file: string): boolean => {
    if (!existsSync(file) || !statSync(file).isFile()) return false;
    const inside = root === undefined ? file : pathWithin(realpathSync(root), realpathSync(file));
    return inside !== undefined && !/(^|[\\/])\.git[\\/]/i.test(inside);
  };
  return async (path) => {
    const folder = folders.find((candidate) => allowed(join(candidate, path)));
    return folder === undefined ? undefined : readTextFile(path, folder);
  };
}

/** A card on disk with its referenced schema files. It runs no git. */
export async function readCardFile(path: string, cwd: string): Promise<LoadedCard> {
  const text = readTextFile(path, cwd);
  const file = resolve(cwd, path);
  const real = statSync(file).isFile() ? realpathSync(file) : file;
  const read = schemaReader([dirname(file), dirname(real)], enclosingRepository(dirname(file)));
  return { path, text, files: await gatherSchemaFiles(text, read) };
}
