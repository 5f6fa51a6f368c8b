import type { ParseOptions } from 'jsonc-parser';
import type { Json, JsonObject } from '../../util/json.js';
import { quote } from '../../util/quote.js';
import { refuseOversize } from '../../util/size-limit.js';
import { jsonc } from '../parts/load.cjs';
import { refuseDepth } from './limits.js';

export interface SyntaxFault {
  cause: string;
  line: number;
  column: number;
}

export type Parsed = { value: Json; mayRepeatKeys: boolean } | { fault: SyntaxFault };

export const withoutBom = (text: string): string => text.replace(/^\uFEFF/, '');

const CAUSES: Record<string, string> = {
  InvalidNumberFormat: 'a number is malformed',
  PropertyNameExpected: 'a key in double quotes is expected',
  ValueExpected: 'a value is expected',
  ColonExpected: 'a colon is missing after the key',
  CommaExpected: 'a comma is missing before this',
  CloseBraceExpected: 'a closing brace is missing',
  CloseBracketExpected: 'a closing bracket is missing',
  EndOfFileExpected: 'there is more text after the end of the JSON',
  InvalidCommentToken: 'JSON has no comments',
  UnexpectedEndOfComment: 'JSON has no comments',
  UnexpectedEndOfString: 'a string has no closing quote on its line',
  UnexpectedEndOfNumber: 'a number is cut short',
  InvalidUnicode: 'a string has a malformed Unicode escape',
  InvalidEscapeCharacter: 'a string has an unknown escape (a backslash must be doubled)',
  InvalidCharacter: 'a string has a raw tab or control character',
};

/** Shows one character or a known word at most: text that cannot be parsed cannot be searched for secrets. */
function explain(text: string, code: string, offset: number): string {
  const found = text[offset];
  if (text.trim() === '') return 'the file is empty';
  if (found === undefined) return 'the file ends too early';
  if (/[\0\uFFFD]/.test(text.slice(offset, offset + 2))) return 'the file is not saved as UTF-8';
  if (text.startsWith('<<<<<<<', offset)) return 'a merge conflict is left unresolved';
  if (text.startsWith('```', offset)) return 'a Markdown code fence is left around it';
  const foreign = /^(?:-?Infinity|NaN|True|False|None|undefined)\b/.exec(text.slice(offset, offset + 10));
  if (foreign) return `JSON has no ${quote(foreign[0])}`;
  if ('}]'.includes(found) && text.slice(0, offset).trimEnd().endsWith(',')) {
    return `a trailing comma stands before ${quote(found)}`;
  }
  if (/['‘’“”]/.test(found)) return 'strings need straight double quotes';
  return CAUSES[code] ?? `${quote(/\s/.test(found) ? 'a special space' : found)} is not expected here`;
}

export function findSyntaxFault(text: string, path: string, options: ParseOptions): SyntaxFault | undefined {
  const { visit, printParseErrorCode } = jsonc();
  const stop = Symbol();
  let fault: SyntaxFault | undefined;
  let depth = 0;
  const enter = (): void => refuseDepth(path, ++depth);
  const leave = (): void => void depth--;
  try {
    visit(
      text,
      {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: leave,
        onArrayEnd: leave,
        onError(code, offset, _length, line, column) {
          fault = { cause: explain(text, printParseErrorCode(code), offset), line: line + 1, column: column + 1 };
          throw stop;
        },
      },
      options,
    );
  } catch (thrown) {
    if (thrown !== stop) throw thrown;
  }
  return fault;
}

function countKeys(value: Json[] | JsonObject, path: string, depth: number): number {
  refuseDepth(path, depth);
  const children = Array.isArray(value) ? value : Object.values(value);
  let count = children === value ? 0 : children.length;
  for (const child of children)
    if (typeof child === 'object' && child !== null) count += countKeys(child, path, depth + 1);
  return count;
}

const KEY_END = /"\s*:/g;

/** An upper bound, since a string may hold a quote and a colon too. */
function countWrittenKeys(text: string): number {
  let count = 0;
  while (KEY_END.test(text)) count++;
  return count;
}

/** Strict JSON within the limits. The native parser does the work; the slower one only explains a failure. */
export function parseJson(source: string, path: string): Parsed {
  refuseOversize(path, Buffer.byteLength(source));
  const text = withoutBom(source);
  let value: Json;
  try {
    value = JSON.parse(text) as Json;
  } catch {
    const fault = findSyntaxFault(text, path, { disallowComments: true });
    return { fault: fault ?? { cause: 'it holds a character that JSON does not allow', line: 1, column: 1 } };
  }
  return { value, mayRepeatKeys: countKeys([value], path, 0) !== countWrittenKeys(text) };
}

const COMMENT = /"(?:[^"\\\n]|\\.)*"?|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
const TRAILING_COMMA = /"(?:[^"\\\n]|\\.)*"?|,(?=\s*[\]}])/g;

const blankOut = (match: string): string => (match.startsWith('"') ? match : match.replace(/[^\r\n]/g, ' '));

/** The text with spaces for its comments and trailing commas, so that all else keeps its place. */
export const withoutSlips = (text: string): string => text.replace(COMMENT, blankOut).replace(TRAILING_COMMA, blankOut);

/** The object that a text holds, or null. */
export function objectIn(text: string, path: string): Json {
  const parsed = /^\s*\{/.test(text) ? parseJson(text, path) : undefined;
  return parsed && 'value' in parsed ? parsed.value : null;
}
