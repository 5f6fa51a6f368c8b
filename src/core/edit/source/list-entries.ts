// Finds the entries of a bracketed list in source, past its strings and comments.

import { isYaml } from '../../../util/yaml-name.js';

export interface TextRange {
  start: number;
  end: number;
}

export interface BracketedList {
  /** The offset of the opening bracket. */
  open: number;
  entries: TextRange[];
  /** The offset after a comma that follows the last entry. */
  afterComma?: number;
}

const QUOTED = String.raw`"""[^]*?"""|'''[^]*?'''|"(?:[^"\\]|\\[^])*"|'(?:[^'\\]|\\[^])*'`;

const tokens = (comment: string, string: string): RegExp => new RegExp(`(${comment})|${string}|\\w+|\\S`, 'g');

const HASH_TOKENS = tokens('#.*', QUOTED);
const SLASH_TOKENS = tokens(String.raw`//.*|/\*[^]*?\*/`, `@"(?:[^"]|"")*"|\`[^\`]*\`|${QUOTED}`);
/** A plain scalar may hold a quotation mark or a `#`. */
const YAML_TOKENS = tokens('#.*', String.raw`"(?:[^"\\]|\\[^])*"|'(?:[^']|'')*'|[^\s,[\]{}](?:[ \t]*[^\s,[\]{}#]|#)*`);

const tokensFor = (file: string): RegExp =>
  isYaml(file) ? YAML_TOKENS : /\.(?:py|toml)$/i.test(file) ? HASH_TOKENS : SLASH_TOKENS;

/** The list that `text` ends with, so that a type may come first, as in `[]string{"a"}`. */
export function bracketedList(text: string, file: string): BracketedList | undefined {
  let list: BracketedList | undefined;
  let entry: TextRange | undefined;
  let depth = 0;
  let closed = false;
  for (const { 0: token, 1: comment, index } of text.matchAll(tokensFor(file))) {
    if (comment !== undefined) continue;
    const end = index + token.length;
    const closes = /^[)\]}]$/.test(token);
    if (closes) depth--;
    closed = closes && depth === 0 && end === text.length;
    if (list && depth === 1 && token === ',') {
      list.afterComma = end;
      entry = undefined;
    } else if (list && depth > 0) {
      if (!entry) list.entries.push({ start: index, end });
      entry = list.entries.at(-1) as TextRange;
      entry.end = end;
      list.afterComma = undefined;
    }
    if (/^[([{]$/.test(token) && depth++ === 0) {
      list = { open: index, entries: [] };
      entry = undefined;
    }
  }
  return closed ? list : undefined;
}

/** The innermost brackets that hold an offset, with all that is between them. */
export function bracketsAround(source: string, offset: number, file: string): string | undefined {
  const opened: number[] = [];
  for (const { 0: token, index } of source.matchAll(tokensFor(file))) {
    if (/^[([{]$/.test(token)) opened.push(index);
    const start = /^[)\]}]$/.test(token) ? opened.pop() : undefined;
    if (start !== undefined && start < offset && offset < index) return source.slice(start, index + 1);
  }
  return undefined;
}
