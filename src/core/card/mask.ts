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

/** A copy with `mask` applied to every string, and to keys too long to be a card's own. */
export function maskJson(value: Json, mask: (text: string) => string): Json {
  if (typeof value === 'string') return mask(value);
  if (Array.isArray(value)) return value.map((item) => maskJson(item, mask));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, child]) => [key.length >= 20 ? mask(key) : key, maskJson(child, mask)]),
  );
}

export const maskPath = (path: Path, mask: (text: string) => string): Path =>
  path.map((key) => (typeof key === 'string' ? mask(key) : key));
