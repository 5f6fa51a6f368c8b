// Gives a skill that has no tags a list of them, after its id and in the same form.

import { isYaml } from '../../../util/yaml-name.js';
import { type Edit, insertAt } from '../edits.js';
import { lineAfter, lineBefore, lineEndIn } from './lines.js';
import { bracketsAround } from './list-entries.js';
import { javaListOf, markOf, type WrittenLiteral, writeString } from './literal.js';

interface FieldForm {
  file: RegExp;
  /** What stands before the id's value. */
  key: RegExp;
  /** The SDK's import. A type of the project's own may have no field for tags, and would then not compile. */
  sdk?: RegExp;
  write(items: string, key: string): string;
}

const likeTheId = (items: string, key: string): string => `${key.replace('id', 'tags')}[${items}]`;

const FORMS: FieldForm[] = [
  { file: /\.py$/, key: /\bid ?= ?$/, sdk: /^\s*(?:from|import) a2a\b/m, write: likeTheId },
  { file: /\.py$/, key: /(["'])id\1: ?$/, write: likeTheId },
  { file: /\.(?:[cm]?js|ya?ml)$/, key: /(["']?)\bid\1: *$/, write: likeTheId },
  { file: /\.[cm]?ts$/, key: /(["']?)\bid\1: ?$/, sdk: /["']@a2a-js\/sdk/, write: likeTheId },
  {
    file: /\.go$/,
    key: /\bID: +$/,
    sdk: /a2a-go\b/,
    write: (items, key) => `${'Tags: '.padEnd(key.length)}[]string{${items}}`,
  },
  { file: /\.cs$/, key: /\bId = $/, sdk: /^using A2A;/m, write: (items) => `Tags = new() { ${items} }` },
];

const JAVA_SDK = /^import (?:io\.a2a|org\.a2aproject)\./m;

function afterBuilderCall({ source, start, text }: WrittenLiteral, items: string): Edit | undefined {
  const [before, end] = [lineBefore(source, start), start + text.length];
  if (!before.endsWith('.id(') || source[end] !== ')' || !JAVA_SDK.test(source)) return undefined;
  const indent = before.slice(0, -'.id('.length);
  return insertAt(end + 1, `${indent.trim() ? '' : lineEndIn(source) + indent}.tags(${javaListOf(source)}(${items}))`);
}

function afterField({ file, source, start, text }: WrittenLiteral, items: string): Edit | undefined {
  const [before, end] = [lineBefore(source, start), start + text.length];
  const form = FORMS.find((one) => one.file.test(file) && one.key.test(before) && (one.sdk?.test(source) ?? true));
  const [key] = form?.key.exec(before) ?? [];
  if (!form || key === undefined) return undefined;
  const [field, indent, rest] = [form.write(items, key), before.slice(0, -key.length), lineAfter(source, end)];
  const onNextLine = (line: string): Edit =>
    insertAt(end + rest.length, lineEndIn(source) + indent.replaceAll('-', ' ') + line);
  if (isYaml(file) && /^[ -]*$/.test(indent) && /^\s*(?:#.*)?$/.test(rest)) return onNextLine(field);
  // A field that holds `nil` or `None` is not in the card, and a second one would not compile.
  if (!isYaml(file) && /\btags["']?\s*[:=,}]/i.test(bracketsAround(source, start, file) ?? 'tags:')) return undefined;
  if (indent.trim() === '' && /^,\s*(?:(?:#|\/\/).*)?$/.test(rest)) return onNextLine(`${field},`);
  return /^\s*[,)}]/.test(source.slice(end)) ? insertAt(end, `, ${field}`) : undefined;
}

/** Absent unless the id is written as a field of the skill, in a form that is sure to take one more. */
export function newListAfter(id: WrittenLiteral, tags: string[]): Edit | undefined {
  const items = tags.map((tag) => writeString(tag, markOf(id.text) ?? '"')).join(', ');
  return id.file.endsWith('.java') ? afterBuilderCall(id, items) : afterField(id, items);
}
