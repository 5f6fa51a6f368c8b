import type { Site } from '../syntax/source-file.js';
import { derived, scalar, tooMuch, unknown } from './unknown.js';
import type { CodeValue, ScalarValue, UnknownValue } from './values.js';

export const MAX_TEXT = 100_000;
const MAX_PIECES = 64;

/** Begins a path from the repository's top, such as `__file__`. No card may show it. */
export const TOP = '\0';

function printed({ value }: ScalarValue, at: Site): string {
  const capitalised = typeof value === 'boolean' && (at.file.language === 'python' || at.file.language === 'csharp');
  if (capitalised) return value ? 'True' : 'False';
  if ((value ?? null) !== null) return String(value);
  return at.file.language === 'python' ? 'None' : at.file.language === 'csharp' ? '' : String(value);
}

function partlyUnknown(parts: CodeValue[], at: Site): UnknownValue {
  const pieces: (string | UnknownValue)[] = [];
  for (const part of parts) {
    const value = part.kind === 'scalar' ? (part.runtime ?? part) : part;
    const own =
      value.kind === 'scalar'
        ? [printed(value, at)]
        : value.kind === 'unknown'
          ? (value.pieces ?? [value])
          : [derived('text', at, [value])];
    for (const piece of own) {
      const last = pieces.at(-1);
      if (typeof piece === 'string' && typeof last === 'string') pieces[pieces.length - 1] = last + piece;
      else if (piece !== '') pieces.push(piece);
    }
    if (pieces.length > MAX_PIECES) return tooMuch(at);
  }
  const [only] = pieces;
  if (pieces.length === 1 && typeof only === 'object') return only;
  const expression = pieces
    .map((piece) => (typeof piece === 'string' ? piece.replace(/\0.*\//, '') : `{${piece.expression}}`))
    .join('');
  return expression.length > MAX_TEXT ? tooMuch(at) : { ...unknown(expression, at, parts), pieces };
}

/** Concatenation and interpolation alike. */
export function concatenate(all: CodeValue[], at: Site): CodeValue {
  const parts = all.filter((part) => part.kind !== 'scalar' || part.value !== '' || part.runtime);
  const [only] = parts;
  if (parts.length === 1 && only?.kind === 'scalar' && typeof only.value === 'string') return only;
  const known = parts.filter((part) => part.kind === 'scalar');
  if (known.reduce((length, part) => length + printed(part, at).length, 0) > MAX_TEXT) return tooMuch(at);
  if (known.length < parts.length) return partlyUnknown(parts, at);
  const result = scalar(known.map((part) => printed(part, at)).join(''), at);
  return known.some((part) => part.runtime) ? { ...result, runtime: partlyUnknown(parts, at) } : result;
}

/** What stands before, between and after the unknown pieces. */
export function fixedParts({ pieces }: UnknownValue): string[] | undefined {
  if (!pieces?.some((piece) => typeof piece === 'string')) return undefined;
  const fixed = [''];
  for (const piece of pieces) {
    if (typeof piece === 'string') fixed[fixed.length - 1] += piece;
    else fixed.push('');
  }
  return fixed.some((part) => part.includes(TOP)) ? undefined : fixed;
}

const PLACEHOLDERS = {
  percent: /%%|%(?:\((\w+)\))?([^a-zA-Z%]*[a-zA-Z])/g,
  braces: /\{\{|\}\}|\{(\w*)([^{}]*)\}/g,
};

/** Fills in `%s` or `{name}`. Anything but the plain placeholders makes that piece unknown. */
export function format(
  pattern: string,
  style: keyof typeof PLACEHOLDERS,
  argument: (key: string | number) => CodeValue | undefined,
  at: Site,
): CodeValue {
  const parts: CodeValue[] = [];
  let from = 0;
  let next = 0;
  for (const { 0: whole, 1: key, 2: how, index } of pattern.matchAll(PLACEHOLDERS[style])) {
    parts.push(scalar(pattern.slice(from, index), at));
    from = index + whole.length;
    if (how === undefined || how === 'n') parts.push(scalar(how ? '\n' : whole[0], at));
    else {
      const value = argument(key ? (/^\d+$/.test(key) ? Number(key) : key) : next++) ?? unknown('argument', at);
      parts.push(/^[sdv]?$/.test(how) ? value : derived('format', at, [value]));
    }
  }
  return concatenate([...parts, scalar(pattern.slice(from), at)], at);
}
