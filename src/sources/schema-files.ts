import { posix } from 'node:path';
import { withoutBom, withoutSlips } from '../core/card/parse.js';
import { referencedFiles } from '../core/schema/references.js';
import type { Files } from '../core/schema/types.js';
import type { Json } from '../util/json.js';
import { isYaml } from './formats.js';

/** Undefined when the text is not JSON. */
export function jsonIn(text: string): Json | undefined {
  try {
    return JSON.parse(withoutBom(text)) as Json;
  } catch {
    return undefined;
  }
}

/** A `$ref`, which may be written with escapes, or a file's name in place of a schema. */
const MAY_REFER = /\$ref|chema"\s*:\s*"|\\u00[267]/;

export function referencesIn(text: string, path?: string): string[] {
  return MAY_REFER.test(text) ? referencedFiles(jsonIn(text) ?? jsonIn(withoutSlips(text)) ?? null, path) : [];
}

/** Where a reference may lead, in order: from the card's `folders`, then from the top. All are spelt with `/`. */
export function placesOf(reference: string, folders: string[], top: string): string[] {
  // A server's root is the folder that holds `.well-known/`.
  const served = folders.flatMap((folder) => /^(.*?)(?:^|\/)\.well-known(?:\/|$)/.exec(folder)?.[1] ?? []);
  const starts = reference.startsWith('/') ? [top, ...served] : [...folders, top];
  return [...new Set(starts.map((start) => posix.join(start || '.', reference)))];
}

/** The files that a card refers to, and those that they refer to. `read` takes a path from the card's folder. */
export async function gatherSchemaFiles(
  cardText: string,
  read: (path: string) => Promise<string | undefined>,
  references = referencesIn,
): Promise<Files> {
  const texts = new Map<string, string>();
  const seen = new Set<string>();
  const visit = async (path: string): Promise<void> => {
    if (seen.has(path)) return;
    seen.add(path);
    const saved = await read(path);
    if (saved === undefined) return;
    const text = isYaml(path) ? ((await import('./yaml/read.js')).yamlAsJson(saved) ?? saved) : saved;
    texts.set(path, text);
    await Promise.all(references(text, path).map(visit));
  };
  await Promise.all(references(cardText).map(visit));
  return Object.fromEntries(texts);
}
