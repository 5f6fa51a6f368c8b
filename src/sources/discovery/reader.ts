import { posix } from 'node:path';
import { type Recognition, recognise, recogniseBroken } from '../../core/card/recognise.js';
import { textOf } from '../../io/trees/disk.js';
import { contentAt, type Tree } from '../../io/trees/tree.js';
import { memo } from '../../util/collections.js';
import { valueAt } from '../../util/json.js';
import { gatherSchemaFiles, jsonIn, referencesIn } from '../schema-files.js';
import type { TreeCard } from './card.js';

export interface Glance {
  isJson: boolean;
  recognition: Recognition;
  name?: string;
  version?: string;
}

export interface FileText {
  path: string;
  realPath: string;
  text: string;
}

/** Reads cards from trees. Most texts are on both sides, and many cards share a schema file, so it parses each once. */
export class CardReader {
  private readonly glances = new Map<string, Glance>();
  private readonly references = new Map<string, Map<string | undefined, string[]>>();

  glance(text: string): Glance {
    return memo(this.glances, text, () => {
      const value = jsonIn(text);
      const [name, version] = ['name', 'version'].map((key) => {
        const field = valueAt(value, [key]);
        return typeof field === 'string' && field ? field : undefined;
      });
      const isJson = value !== undefined;
      return { isJson, recognition: isJson ? recognise(value) : recogniseBroken(text), name, version };
    });
  }

  /** A linked card's `$ref` is looked for beside the link, where clients would look, and then beside the file. */
  async load(tree: Tree, file: FileText): Promise<TreeCard> {
    const unresolved: string[] = [];
    const read = async (reference: string): Promise<string | undefined> => {
      for (const from of new Set([file.path, file.realPath])) {
        const path = posix.join(posix.dirname(from), reference);
        const content = await contentAt(tree, path);
        if (content) return textOf(path, content);
        unresolved.push(path);
      }
      return undefined;
    };
    const files = await gatherSchemaFiles(file.text, read, (text, path) => this.referencesIn(text, path));
    return { ...file, files, unresolved, name: this.glance(file.text).name };
  }

  private referencesIn(text: string, path: string | undefined): string[] {
    const byPath = memo(this.references, text, () => new Map<string | undefined, string[]>());
    return memo(byPath, path, () => referencesIn(text, path));
  }
}
