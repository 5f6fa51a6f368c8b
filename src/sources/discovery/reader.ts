import { posix } from 'node:path';
import { withoutSlips } from '../../core/card/parse.js';
import { hasCardShape, type Recognition, recognise, recogniseBroken } from '../../core/card/recognise.js';
import { contentAt, type Tree } from '../../io/trees/tree.js';
import { memo } from '../../util/collections.js';
import { isObject, type Json } from '../../util/json.js';
import { gatherSchemaFiles, jsonIn, placesOf, referencesIn } from '../schema-files.js';
import type { TreeCard } from './card.js';

export interface Glance {
  isJson: boolean;
  recognition: Recognition;
  hasCardShape: boolean;
  name?: string;
  version?: string;
}

export type FileText = Omit<TreeCard, 'files'>;

/** Takes the place of a text that is too large to read, and differs where that does. */
export const standInFor = ({ listing }: Tree, path: string, bytes: number): string =>
  JSON.stringify(`${listing.get(path)?.id} ${bytes}`);

function textIn(card: Json | undefined, key: string): string | undefined {
  const field = isObject(card) ? card[key] : undefined;
  return typeof field === 'string' && field ? field : undefined;
}

/** Reads cards from trees. Most texts are on both sides, and many cards share a schema file, so it parses each once. */
export class CardReader {
  private readonly glances = new Map<string, Glance>();
  private readonly references = new Map<string, Map<string | undefined, string[]>>();

  glance(text: string): Glance {
    return memo(this.glances, text, () => {
      const strict = jsonIn(text);
      const value = strict === undefined ? jsonIn(withoutSlips(text)) : strict;
      const isJson = strict !== undefined;
      return {
        isJson,
        recognition: isJson ? recognise(value) : recogniseBroken(text),
        hasCardShape: hasCardShape(strict),
        name: textIn(value, 'name'),
        version: textIn(value, 'version'),
      };
    });
  }

  /** A linked card's `$ref` is looked for beside the link, where clients would look, and then beside the file. */
  async load(tree: Tree, file: FileText): Promise<TreeCard> {
    const unresolved: string[] = [];
    const schemaPaths: string[] = [];
    let { oversize } = file;
    const read = async (reference: string): Promise<string | undefined> => {
      const folders = [file.path, file.realPath].map((path) => posix.dirname(path));
      for (const path of placesOf(reference, folders, '')) {
        const content = await contentAt(tree, path);
        (content ? schemaPaths : unresolved).push(path);
        if (!content) continue;
        if ('text' in content) return content.text;
        oversize = path;
        return standInFor(tree, path, content.oversize);
      }
      return undefined;
    };
    const references = (text: string, path?: string): string[] => this.referencesIn(text, path);
    const files = references(file.text).length > 0 ? await gatherSchemaFiles(file.text, read, references) : {};
    return Object.assign({}, file, { files, unresolved, schemaPaths, oversize, name: this.glance(file.text).name });
  }

  private referencesIn(text: string, path: string | undefined): string[] {
    const byPath = memo(this.references, text, () => new Map<string | undefined, string[]>());
    return memo(byPath, path, () => referencesIn(text, path));
  }
}
