import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import type { LoadedCard } from '../core/card/loaded.js';
import type { Files } from '../core/schema/types.js';
import { enclosingRepository, pathWithin } from '../io/paths.js';
import { readTextFile } from '../io/trees/disk.js';
import { isCode, isYaml, splitFragment } from './formats.js';
import { gatherSchemaFiles, placesOf } from './schema-files.js';

/** Reads a card's schema files from `folders` or from `root`, and from nowhere outside `root`. */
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
    const [top = '', ...from] = [root ?? process.cwd(), ...folders].map((folder) => folder.replaceAll(sep, '/'));
    const file = placesOf(path, from, top).find(allowed);
    return file === undefined ? undefined : readTextFile(relative(top, file), top);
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

/** The cards of a file of any kind. Those in code or YAML go by their paths from the repository's top. */
export async function readCardsInFile(spelled: string, cwd: string): Promise<LoadedCard[]> {
  const { path, fragment } = existsSync(resolve(cwd, spelled))
    ? { path: spelled, fragment: undefined }
    : splitFragment(spelled);
  if (fragment === undefined && !isCode(path) && !isYaml(path)) return [await readCardFile(path, cwd)];
  const text = readTextFile(path, cwd);
  const file = realpathSync(resolve(cwd, path));
  const [{ treeAround }, { withDrafts }, { requireCardsAt }] = await Promise.all([
    import('./discovery/discover.js'),
    import('../io/trees/working.js'),
    import('./in-tree.js'),
  ]);
  const { root, tree } = await treeAround(dirname(file));
  const within = pathWithin(realpathSync(root), file) ?? path;
  // As a draft, the file is read even if git ignores it.
  return requireCardsAt(withDrafts(tree, new Map([[within, { text }]])), within, fragment, spelled);
}
