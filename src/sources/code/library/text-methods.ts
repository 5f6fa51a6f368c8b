// Methods of text. Names are in lower case.
import { listOf } from '../evaluate/lists.js';
import { contains } from '../evaluate/operators.js';
import type { Evaluation } from '../evaluate/run.js';
import { concatenate, format, MAX_TEXT } from '../evaluate/text.js';
import { computed, derived, scalar, stringIn } from '../evaluate/unknown.js';
import type { CallArguments, CodeValue, ScalarValue } from '../evaluate/values.js';
import type { Primitive } from '../syntax/form.js';
import type { Site } from '../syntax/source-file.js';
import { type LibraryCall, type LibraryMethod, table } from './call.js';
import { callPathMethod } from './files.js';
import { joinList } from './list-operations.js';

type PureMethod = (text: string, args: Primitive[], at: Site) => Primitive | string[];

function trim(text: string, characters: Primitive, sides: 'start' | 'end' | 'both'): string {
  const isCut = (character = '') =>
    typeof characters === 'string' ? characters.includes(character) : character.trim() === '';
  let [start, end] = [0, text.length];
  while (sides !== 'end' && start < end && isCut(text[start])) start += 1;
  while (sides !== 'start' && start < end && isCut(text[end - 1])) end -= 1;
  return text.slice(start, end);
}

function replace(text: string, [from, to, count]: Primitive[], all: boolean): string | undefined {
  if (typeof from !== 'string' || typeof to !== 'string' || from === '' || (count !== undefined && count !== -1))
    return undefined;
  if (!all) return text.replace(from, () => to);
  const parts = text.split(from);
  return parts.length * to.length > MAX_TEXT ? undefined : parts.join(to);
}

const isPattern = (text: Primitive, at: Site): boolean =>
  at.file.language === 'java' && /[\\^$.|?*+()[{]/.test(String(text));
const bound = (value: Primitive): number | undefined => (typeof value === 'number' ? value : undefined);

const PURE = table<PureMethod>([
  ['strip trim trimspace', (text, [characters]) => trim(text, characters, 'both')],
  ['rstrip trimend trimright striptrailing', (text, [characters]) => trim(text, characters, 'end')],
  ['lstrip trimstart trimleft stripleading', (text, [characters]) => trim(text, characters, 'start')],
  ['lower tolowercase tolower tolowerinvariant casefold', (text) => text.toLowerCase()],
  ['upper touppercase toupper toupperinvariant', (text) => text.toUpperCase()],
  ['title', (text) => text.toLowerCase().replace(/(?<!\p{L})\p{L}/gu, (letter) => letter.toUpperCase())],
  ['capitalize', (text) => text.slice(0, 1).toUpperCase() + text.slice(1).toLowerCase()],
  ['replace', (text, args, at) => replace(text, args, !at.file.language?.endsWith('script'))],
  ['replaceall', (text, args, at) => (isPattern(args[0], at) ? undefined : replace(text, args, true))],
  [
    'removeprefix trimprefix',
    (text, [part]) => (text.startsWith(String(part)) ? text.slice(String(part).length) : text),
  ],
  [
    'removesuffix trimsuffix',
    (text, [part]) => (part && text.endsWith(String(part)) ? text.slice(0, -String(part).length) : text),
  ],
  ['startswith hasprefix', (text, [part]) => text.startsWith(String(part))],
  ['endswith hassuffix', (text, [part]) => text.endsWith(String(part))],
  ['equals', (text, [other, how]) => (how === undefined ? text === other : undefined)],
  ['equalsignorecase equalfold', (text, [other]) => text.toLowerCase() === String(other).toLowerCase()],
  ['isempty', (text) => text === ''],
  ['isblank', (text) => text.trim() === ''],
  ['slice', (text, [from, to]) => text.slice(bound(from), bound(to))],
  ['charat', (text, [position]) => text.charAt(bound(position) ?? 0)],
  ['splitlines', (text) => text.replace(/\r?\n$/, '').split(/\r?\n/)],
  [
    'split',
    (text, [separator, limit], at) => {
      if (limit !== undefined || separator === '' || isPattern(separator, at)) return undefined;
      return typeof separator === 'string' ? text.split(separator) : text.split(/\s+/).filter(Boolean);
    },
  ],
]);

export function formatWith(
  call: LibraryCall,
  pattern: CodeValue | undefined,
  style: 'percent' | 'braces',
  values: CodeValue[],
): CodeValue | undefined {
  const text = stringIn(pattern);
  return text === undefined
    ? undefined
    : format(text, style, (key) => (typeof key === 'number' ? values[key] : call.named.get(key)), call.at);
}

const OTHERS = table<LibraryMethod<ScalarValue>>([
  ['format', (call, self) => formatWith(call, self, 'braces', call.values)],
  ['formatted', (call, self) => formatWith(call, self, 'percent', call.values)],
  ['join', (call, self, list) => list && joinList(call, list, self)],
  ['concat', ({ values, at }, self) => concatenate([self, ...values], at)],
  ['includes contains', ({ at }, self, part) => part && contains(self, part, at)],
  [
    'tostring string asstring getvalue value valueof decode encode intern label',
    ({ at }, self) => (typeof self.value === 'string' ? self : concatenate([self], at)),
  ],
]);

/** A regular expression of one character or class, which cannot take long: `/\s+/g`, `/[^a-z]/g`, `/\/$/`. */
const SIMPLE_PATTERN =
  /^\/(\^?(?:\\[^\dpPkuxc]|[\w :,-]|\[\^?(?:a-z|A-Z|0-9|\\[swd./-]|[\w .,:/])+-?\])\+?\$?)\/(g?i?)$/;

function replaceSimple(
  self: ScalarValue,
  [whole, source = '', flags]: RegExpExecArray,
  to: string,
  at: Site,
): CodeValue {
  const from = [self, scalar(whole, at), scalar(to, at)];
  return computed(String(self.value).replace(new RegExp(source, flags), to), self.at, 'replace', from);
}

export function callTextMethod(
  run: Evaluation,
  self: ScalarValue,
  name: string,
  args: CallArguments,
  at: Site,
): CodeValue | undefined {
  const lower = name.toLowerCase();
  const call = { ...args, run, at };
  const pure = PURE.get(lower);
  if (typeof self.value !== 'string' && lower !== 'tostring') return undefined;
  if (!pure) return OTHERS.get(lower)?.(call, self, ...args.values) ?? callPathMethod(call, self, lower);
  const [pattern, replacement] = args.values;
  const simple =
    lower.startsWith('replace') && pattern?.kind === 'unknown' ? SIMPLE_PATTERN.exec(pattern.expression) : null;
  const to = stringIn(replacement);
  if (simple && to !== undefined && to.length < 20 && String(self.value).length < 1000)
    return replaceSimple(self, simple, to, at);
  const given = args.values.filter((value) => value.kind === 'scalar');
  const isKnown = given.length === args.values.length && args.named.size === 0;
  run.heap.steps += String(self.value).length / 200;
  const result = isKnown
    ? pure(
        String(self.value),
        given.map(({ value }) => value),
        at,
      )
    : undefined;
  if (result === undefined) return derived(name, at, [self, ...args.values]);
  if (result === self.value && !self.runtime && !self.contentOf) return self;
  const from = [self, ...given];
  if (Array.isArray(result))
    return listOf(
      run,
      result.map((part) => (self.runtime ? computed(part, self.at, name, from) : scalar(part, self.at))),
      self.at,
    );
  return computed(result, self.at, name, from);
}
