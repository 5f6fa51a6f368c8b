import { posix } from 'node:path';
import { memo } from '../../../util/collections.js';
import type { Need } from '../evaluate/values.js';
import { type SourceFile, sourceFile } from '../syntax/source-file.js';
import type { CodeFiles } from '../types.js';

/** The files of a revision, each read and lowered once. */
export class CodeWorkspace {
  private readonly texts = new Map<string, Promise<string | undefined>>();
  private readonly sources = new Map<string, Promise<SourceFile | undefined>>();
  private readonly lookups = new Map<string, Promise<string | undefined>>();

  /** By the name of a list of skills, the modules that import one of that name and add to it. */
  readonly fillers = new Map<string, string[]>();

  constructor(readonly files: CodeFiles) {}

  text(path: string): Promise<string | undefined> {
    return memo(this.texts, path, async () => (this.files.has(path) ? this.files.read(path) : undefined));
  }

  source(path: string): Promise<SourceFile | undefined> {
    return memo(this.sources, path, async () => {
      const text = await this.text(path);
      return text === undefined ? undefined : sourceFile(path, text);
    });
  }

  lookUp(key: string, find: () => Promise<string | undefined>): Promise<string | undefined> {
    return memo(this.lookups, key, find);
  }

  /** The first of these files whose text passes the test. */
  async firstWith(paths: string[], test: (text: string) => boolean): Promise<string | undefined> {
    const texts = await Promise.all(paths.map((path) => this.text(path)));
    return paths.find((_, position) => test(texts[position] ?? ''));
  }
}

/**
 * What the evaluation of one file has loaded. Evaluation cannot wait, so it is told what is missing, and run again.
 * Each file has its own, so that its cards do not depend on what other files needed.
 */
export class Loader {
  readonly loaded = new Map<string, SourceFile | undefined>();
  private readonly needs = new Map<string, Need>();

  constructor(readonly workspace: CodeWorkspace) {}

  /** A file that takes some looking for. */
  find(key: string, find: () => Promise<string | undefined>): SourceFile | Need | undefined {
    if (this.loaded.has(key)) return this.loaded.get(key);
    const load = async () => {
      const path = await this.workspace.lookUp(key, find);
      const file = path === undefined ? undefined : await this.workspace.source(path);
      this.loaded.set(key, file);
      if (file) this.loaded.set(file.path, file);
    };
    return memo(this.needs, key, () => ({ kind: 'need', key, load }));
  }

  file(path: string): SourceFile | Need | undefined {
    return this.find(path, async () => path);
  }
}

export const isNeed = (found: SourceFile | Need | undefined): found is Need => found !== undefined && 'load' in found;

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

export const joinPath = (...parts: string[]): string => posix.join(...parts).replace(/^\.$|\/$/, '');

/** The folders that hold a file, nearest first. The last is the top, `''`. */
export function foldersAbove(path: string): string[] {
  const folders = [folderOf(path)];
  for (let folder = folders[0]; folder; folders.push(folder)) folder = folderOf(folder);
  return folders;
}

export const nearestFile = (files: CodeFiles, from: string, name: string): string | undefined =>
  foldersAbove(from)
    .map((folder) => joinPath(folder, name))
    .find((path) => files.has(path));

/** The one candidate that shares the most folders with `from`. */
export function closest(candidates: string[], from: string): string | undefined {
  for (const folder of foldersAbove(from)) {
    const inside = candidates.filter((path) => folder === '' || path.startsWith(`${folder}/`));
    if (inside.length > 0) return inside.length === 1 ? inside[0] : undefined;
  }
  return undefined;
}
