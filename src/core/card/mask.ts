import { isObject, type Json, type Path } from '../../util/json.js';

const MASK = 'REDACTED';
const PREFIX = 8;
/** A shorter secret could be part of an ordinary word or key, so it is masked only where it stands alone. */
const WORD = /(?<=^|["\s:])[^"\s:@]{1,7}(?=$|["\s@\\])/g;

export const URL_PASSWORD = /:\/\/[^\s/?#:@"]{0,200}:([^\s/?#"]{1,200})@/g;

/** Hides every one of `values` in a text, in one pass however many they are. */
export function masker(values: Iterable<string>): (text: string) => string {
  const short = new Set<string>();
  const long = new Set<string>();
  const lengths = new Map<string, Set<number>>();
  for (const value of values) {
    (value.length < PREFIX ? short : long).add(value);
    const prefix = value.slice(0, PREFIX);
    lengths.set(prefix, (lengths.get(prefix) ?? new Set<number>()).add(value.length));
  }
  return (text) => {
    let masked = '';
    let copied = 0;
    for (let at = 0; at + PREFIX <= text.length; at++) {
      for (const length of lengths.get(text.slice(at, at + PREFIX)) ?? []) {
        if (at + length <= copied || !long.has(text.slice(at, at + length))) continue;
        if (at >= copied) masked += text.slice(copied, at) + MASK;
        copied = at + length;
      }
    }
    masked += text.slice(copied);
    if (short.has(masked)) return MASK;
    if (short.size === 0) return masked;
    return masked
      .replace(URL_PASSWORD, (start, word: string) =>
        short.has(word) ? `${start.slice(0, -word.length - 1)}${MASK}@` : start,
      )
      .replace(WORD, (word) => (short.has(word) ? MASK : word));
  };
}

/** Dates, as in `?api-version=2025-05-01-preview`, and variables are no secrets, and are left out. */
const LONG_QUERY_VALUE =
  /(?<=[?&][\w.%[\]-]{1,100}=)(?!REDACTED|\d{4}-\d\d-\d\d(?:-preview)?(?![\w-])|\$[A-Z_]+\b|__[A-Z]|(?:YOUR|REPLACE)_)[^\s&#"'\\<>[\]{}()|^`]{16,99999}/g;

/** Six hex digits that tell two long values apart, and far too few to find one by. */
export function fingerprint(value: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < value.length; at++) hash = Math.imul(hash ^ value.charCodeAt(at), 0x01000193);
  return ((hash >>> 8) ^ (hash & 255)).toString(16).padStart(6, '0');
}

/**
 * Hides every long value in a URL's query, since no list of credentials' names is whole. A value that changes still
 * shows as a change. `hidden` gets each value under what stands for it.
 */
export function hideQueryValues(text: string, hidden?: Map<string, string>): string {
  if (!text.includes('=')) return text;
  return text.replace(LONG_QUERY_VALUE, (value) => {
    const standIn = `${MASK}-${fingerprint(value)}`;
    hidden?.set(standIn, value);
    return standIn;
  });
}

export const revealQueryValues = (text: string, hidden: ReadonlyMap<string, string>): string =>
  text.replace(/REDACTED-[\da-f]{6}/g, (standIn) => hidden.get(standIn) ?? standIn);

/** Whether a JSON text may hold a long query value, perhaps behind escapes. */
export const mayHoldQueryValue = (text: string): boolean => /=[^\s"]{16}|\\u003d/i.test(text);

/** A copy with `mask` applied to every string and number, and to keys too long to be a card's own. */
export function maskJson(value: Json, mask: (text: string) => string): Json {
  if (typeof value === 'string') return mask(value);
  if (typeof value === 'number') return mask(String(value)) === MASK ? MASK : value;
  if (Array.isArray(value)) return value.map((item) => maskJson(item, mask));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, child]) => [key.length >= 20 ? mask(key) : key, maskJson(child, mask)]),
  );
}

export const maskPath = (path: Path, mask: (text: string) => string): Path =>
  path.map((key) => (typeof key === 'string' ? mask(key) : key));
