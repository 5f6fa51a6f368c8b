// Adds strings to a list in source, in the list's own layout.

import { isYaml } from '../../../util/yaml-name.js';
import { type Edit, insertAt, Refusal } from '../edits.js';
import { lineAfter, lineBefore, lineEndIn } from './lines.js';
import { type BracketedList, bracketedList, type TextRange } from './list-entries.js';
import { javaListOf, markOf, type WrittenLiteral, writeString } from './literal.js';

const notAList = ({ place }: WrittenLiteral): Refusal =>
  new Refusal(`Its tags are not written as a plain list, at ${place}`);

function appendToBlock(list: WrittenLiteral, texts: string[]): Edit[] {
  const { source, start } = list;
  const indent = lineBefore(source, start);
  if (indent.trim() !== '') throw notAList(list);
  const lines = (indent + list.text).trimEnd();
  const [, dash, entry = ''] = [...lines.matchAll(new RegExp(`^(${indent}- +)(.*)`, 'gm'))].at(-1) ?? [];
  if (dash === undefined) throw notAList(list);
  const end = start - indent.length + lines.length;
  const added = texts.map((text) => lineEndIn(source) + dash + writeString(text, markOf(entry) ?? ''));
  return [insertAt(end + lineAfter(source, end).length, added.join(''))];
}

const TAKES_ANY_NUMBER = /\b(?:(?:List|Set|Stream)\s*\.\s*(?:<\w+>)?of|asList|newArrayList)\s*$/;
const TAKES_ONE_OR_NONE = /(?:\bjava\.util\.)?\bCollections\s*\.\s*(?:singletonList|emptyList)\s*$/;

/** What has to change before the opening bracket, for the list to take more entries. */
function makeRoom(list: WrittenLiteral, open: number): Edit[] {
  const { source, file } = list;
  const before = lineBefore(source, open);
  if (/\[\s*\d+\s*\]\s*\w*\s*$/.test(before)) throw notAList(list);
  if (source[open] !== '(' || TAKES_ANY_NUMBER.test(before)) return [];
  if (/\.py$/i.test(file) && !/[\w)\]]$/.test(before)) return [];
  const [call] = TAKES_ONE_OR_NONE.exec(before) ?? [];
  if (call === undefined) throw notAList(list);
  return [{ offset: open - call.length, length: call.length, content: javaListOf(source) }];
}

function appendEntries({ text, start, source }: WrittenLiteral, list: BracketedList, added: string[]): Edit[] {
  const [last, previous] = [list.entries.at(-1), list.entries.at(-2)];
  if (!last) return [insertAt(start + list.open + 1, added.join(', '))];
  const indent = lineBefore(source, start + last.start);
  if (indent.trim() !== '') {
    const separator = previous && text.slice(previous.end, last.start) === ',' ? ',' : ', ';
    return [insertAt(start + last.end, separator + added.join(separator))];
  }
  const lines = added.map((entry) => lineEndIn(source) + indent + entry).join(',');
  const end = list.afterComma ?? last.end;
  const rest = lineAfter(source, start + end);
  // A comment stays with its entry, unless the list closes on that line.
  const at = start + end + (end + rest.length < text.length && !rest.includes('/*') ? rest.length : 0);
  return list.afterComma ? [insertAt(at, `${lines},`)] : [insertAt(start + end, ','), insertAt(at, lines)];
}

/** `usualMark` is the quotation mark for a list that shows none. */
export function appendStrings(literal: WrittenLiteral, texts: string[], usualMark = '"'): Edit[] {
  const { text, file, start } = literal;
  if (isYaml(file) && text.startsWith('-')) return appendToBlock(literal, texts);
  const list = bracketedList(text, file);
  if (!list) throw notAList(literal);
  const markAt = ({ start, end }: TextRange): string | undefined => markOf(text.slice(start, end));
  const shown = list.entries.map(markAt).findLast(Boolean);
  // Older YAML readers refuse a plain scalar with a colon in a flow list.
  const markFor = (entry: string): string => shown ?? (isYaml(file) && !entry.includes(':') ? '' : usualMark);
  const added = texts.map((entry) => writeString(entry, markFor(entry)));
  return [...makeRoom(literal, start + list.open), ...appendEntries(literal, list, added)];
}
