import { withoutBom } from '../core/card/parse.js';
import { referencedFiles } from '../core/schema/references.js';
import type { Files } from '../core/schema/types.js';
import type { Json } from '../util/json.js';

/** Undefined when the text is not JSON. */
export function jsonIn(text: string): Json | undefined {
  try {
    return JSON.parse(withoutBom(text)) as Json;
  } catch {
    return undefined;
  }
}

/** The key `$ref` may be written with escapes. */
const MAY_REFER = /\$ref|\\u00[267]/;

export function referencesIn(text: string, path?: string): string[] {
  return MAY_REFER.test(text) ? referencedFiles(jsonIn(text) ?? null, path) : [];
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
    const text = await read(path);
    if (text === undefined) return;
    texts.set(path, text);
    await Promise.all(references(text, path).map(visit));
  };
  await Promise.all(references(cardText).map(visit));
  return Object.fromEntries(texts);
}
