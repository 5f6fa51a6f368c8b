// The literals that a card's values are written as, in code, YAML, TOML or JSON.

import { type Path, toPointer } from '../../../util/json.js';
import { quote } from '../../../util/quote.js';
import { isYaml } from '../../../util/yaml-name.js';
import { type LoadedCard, positionsIn } from '../../card/loaded.js';
import type { Origin, Position } from '../../card/source-map.js';
import { type Edit, Refusal } from '../edits.js';

export interface WrittenLiteral {
  file: string;
  /** The whole file. */
  source: string;
  start: number;
  text: string;
  /** `file:line`, quoted for a sentence. */
  place: string;
}

export const showPlace = ({ file, line }: Pick<Position, 'file' | 'line'>): string => quote(`${file}:${line}`, 500);

export const placeIn = (card: LoadedCard, path: Path): string => showPlace(positionsIn(card, [path])(path));

export const javaListOf = (source: string): string =>
  /^import java\.util\.(?:List|\*);/m.test(source) ? 'List.of' : 'java.util.List.of';

export function literalOf(origin: Origin | undefined, source: string | undefined): WrittenLiteral | undefined {
  if (!origin?.literal || source === undefined) return undefined;
  const { start, end } = origin.literal;
  return { file: origin.file, source, start, text: source.slice(start, end), place: showPlace(origin) };
}

/** Absent when the value is computed, or is not in the card. */
export function literalAt({ map }: LoadedCard, path: Path): WrittenLiteral | undefined {
  const origin = map?.origins.get(toPointer(path));
  return literalOf(origin, origin && map?.texts.get(origin.file));
}

export const literalKey = ({ file, start }: Pick<WrittenLiteral, 'file' | 'start'>): string => `${start}:${file}`;

/** No language gives these a meaning between quotes of any kind, so they need no escape. */
const INERT = /^[\p{L}\p{M}\p{N} _.:+/@~=(),!-]*$/u;

function inert(text: string): string {
  if (INERT.test(text)) return text;
  throw new Refusal(`${quote(text)} has characters that would need escaping in source`);
}

/** What YAML reads as the same text with no quotes: no number, date, flag or null, in 1.1 or 1.2. */
const PLAIN_TEXT = /^(?!(?:y|n|yes|no|on|off|true|false|null)$)(?:[a-z]|\d+\.\d+\.\d)(?:[\w.+/-]|:\w)*$/i;

/** `mark` is the quotation mark, or empty for YAML's plain style, which gives way to quotes where it must. */
export function writeString(text: string, mark: string): string {
  const used = mark === '' && !PLAIN_TEXT.test(text) ? '"' : mark;
  return used + inert(text) + used;
}

const STRING = /^([a-z@$]*)("""|'''|["'`])(.*)\2$/is;

/** The mark that a string is quoted with, where that is one that any language's plain string may have. */
export const markOf = (text: string): string | undefined => /^(["'])(?!\1\1)/.exec(text)?.[1];

/** Puts `text` in place of `old`. A literal that holds anything else, such as `${VERSION:1.0.0}`, is refused. */
export function replaceString(literal: WrittenLiteral, old: string, text: string): Edit {
  const [, prefix = '', mark, inside = literal.text] = STRING.exec(literal.text) ?? [];
  // YAML reads a plain `1.0` as the number 1.
  const plain = mark === undefined && (inside === old || Number(inside) === Number(old));
  if (!plain && (mark === undefined || inside.trim() !== old.trim())) {
    throw new Refusal(`It is not written as plain text, at ${literal.place}`);
  }
  // A `VERSION` file or an XML element has no quotes to give way to.
  const content = plain && !isYaml(literal.file) ? inert(text) : prefix + writeString(text, mark ?? '');
  return { offset: literal.start, length: literal.text.length, content };
}
