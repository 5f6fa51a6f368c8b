// jsonc-parser's `modify` parses the text again for each edit and reformats the lines around it, so it is not used.

import { type Node, parseTree } from 'jsonc-parser';
import { memo } from '../../util/collections.js';
import type { Path } from '../../util/json.js';
import { type Edit, insertAt } from './edits.js';

export const endOf = ({ offset, length }: Node): number => offset + length;

export const replace = ({ offset, length }: Node, content: string): Edit => ({ offset, length, content });

/** The indentation that a run of white space ends in, if it holds a line break. */
const indentIn = (space: string): string | undefined =>
  /[\r\n]/.test(space) ? space.slice(Math.max(space.lastIndexOf('\n'), space.lastIndexOf('\r')) + 1) : undefined;

/** The text of a JSON object, with the habits of its layout. Its methods return edits that keep to them. */
export class JsonText {
  readonly root: Node;
  readonly lineEnd: string;
  /** One level of indentation. Absent in a text of one line. */
  readonly unit: string | undefined;
  readonly colon: string;
  /** Between two entries on one line. */
  readonly comma: string;
  private readonly keys = new Map<Node, Map<unknown, number>>();

  constructor(readonly text: string) {
    // A space in place of the BOM keeps the offsets.
    this.root = parseTree(text.replace(/^\uFEFF/, ' '), [], { allowTrailingComma: true }) as Node;
    const [key, value] = this.root.children?.[0]?.children ?? [];
    const firstBreak = /(\r\n?|\n)\s*/.exec(this.textOf(this.root));
    this.lineEnd = firstBreak?.[1] ?? '\n';
    this.unit = firstBreak ? indentIn(firstBreak[0])?.slice(this.indentOf(this.root).length) : undefined;
    this.colon = key && value ? text.slice(endOf(key), value.offset).replace(/[\r\n]\s*/g, ' ') : ': ';
    this.comma = this.colon.endsWith(':') ? ',' : ', ';
  }

  textOf(node: Node): string {
    return this.text.slice(node.offset, endOf(node));
  }

  /** Of a repeated key, the last counts, as it does for `JSON.parse`. */
  indexOf(container: Node, segment: string | number): number | undefined {
    if (container.type !== 'object') return typeof segment === 'number' ? segment : undefined;
    const readKeys = () => new Map(container.children?.map((entry, at) => [entry.children?.[0]?.value, at]));
    return memo(this.keys, container, readKeys).get(segment);
  }

  at(path: Path, from: Node = this.root): Node | undefined {
    let node: Node | undefined = from;
    for (const segment of path) {
      const entry: Node | undefined = node?.children?.[this.indexOf(node, segment) ?? -1];
      node = entry?.type === 'property' ? entry.children?.[1] : entry;
    }
    return node;
  }

  textAt(path: Path, from: Node): string | undefined {
    const node = this.at(path, from);
    return node && this.textOf(node);
  }

  spaceBefore(offset: number): string {
    let start = offset;
    while (/[ \t\r\n]/.test(this.text.charAt(start - 1))) start--;
    return this.text.slice(start, offset);
  }

  /** What the inner lines of a value are indented from. It never searches for the line's start, which may be far off. */
  indentOf(node: Node): string {
    const closing = node.children && node.type !== 'property' ? indentIn(this.spaceBefore(endOf(node) - 1)) : undefined;
    return closing ?? indentIn(this.spaceBefore(node.offset)) ?? (node.parent ? this.indentOf(node.parent) : '');
  }

  /** Whether a value, or its key, starts a line. */
  startsLine(node: Node): boolean {
    const entry = node.parent?.type === 'property' ? node.parent : node;
    return indentIn(this.spaceBefore(entry.offset)) !== undefined;
  }

  /** The indentation for a new entry of a list or an object. */
  indentWithin(container: Node): string {
    const first = container.children?.[0];
    return first ? this.indentOf(first) : this.indentOf(container) + (this.unit ?? '');
  }

  property(key: string, value: string): string {
    return JSON.stringify(key) + this.colon + value;
  }

  /** The inside of a new list or object that stands at `indent`: an entry a line, unless the text has one line. */
  block(entries: readonly string[], indent: string): string {
    if (this.unit === undefined) return entries.join(this.comma);
    const lineStart = this.lineEnd + indent;
    return entries.map((entry) => lineStart + this.unit + entry).join(',') + lineStart;
  }

  /** Adds entries after the one at `index`, or with -1 before the first. */
  insert(container: Node, index: number, entries: readonly string[]): Edit {
    const children = container.children ?? [];
    const [first] = children;
    if (!first) {
      const content = this.block(entries, this.indentOf(container));
      return { offset: container.offset + 1, length: container.length - 2, content };
    }
    const separator = this.separator(children, index);
    const previous = children[index];
    const joined = entries.join(separator);
    return previous ? insertAt(endOf(previous), separator + joined) : insertAt(first.offset, joined + separator);
  }

  /** What stands between the entries nearest to `index`. */
  private separator(children: Node[], index: number): string {
    const at = Math.max(0, Math.min(index, children.length - 2));
    const [one, next] = [children[at] as Node, children[at + 1]];
    if (next) return this.text.slice(endOf(one), next.offset);
    const space = this.spaceBefore(one.offset);
    return indentIn(space) === undefined ? this.comma : `,${space}`;
  }

  /** Sets keys to JSON texts. A new key goes after the first of `after` that is there, so that no other line changes. */
  set(object: Node, values: ReadonlyMap<string, string>, after: readonly string[]): Edit[] {
    const edits: Edit[] = [];
    const added: string[] = [];
    for (const [key, value] of values) {
      const node = this.at([key], object);
      if (node) edits.push(replace(node, value));
      else added.push(this.property(key, value));
    }
    const anchor = after.map((key) => this.indexOf(object, key)).find((index) => index !== undefined);
    return added.length > 0 ? [...edits, this.insert(object, anchor ?? -1, added)] : edits;
  }
}
