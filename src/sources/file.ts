import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { LoadedCard } from '../core/card/loaded.js';
import type { Files } from '../core/schema/types.js';
import { enclosingRepository, pathWithin } from '../io/paths.js';
import { readTextFile } from '../io/trees/disk.js';
import { gatherSchemaFiles } from './schema-files.js';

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
export async function readCardFile(path: string, cwd: string): Promise<LoadedCard & { files: Files }> {
  const text = readTextFile(path, cwd);
  const file = resolve(cwd, path);
  const real = statSync(file).isFile() ? realpathSync(file) : file;
  const read = schemaReader([dirname(file), dirname(real)], enclosingRepository(dirname(file)));
  return { path, text, files: await gatherSchemaFiles(text, read) };
}
