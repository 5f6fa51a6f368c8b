// Every sentence in a report is our own prose, with untrusted text only inside `quote` spans.
// A span holds no backtick, line break or invisible character, so a renderer can split a sentence on backticks.

const UNSAFE = /[`\p{Cc}\p{Cs}\u2028\u2029\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\u{e0000}-\u{e007f}]/gu;

/** Most text is ASCII with no backtick, and `UNSAFE` is slow to compile and to run. */
const PLAIN = /^[ -_a-~]*$/;

export const asEscape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** The text on one line, with what could end a span or steer a terminal written as a JSON escape. */
export const printable = (text: string): string =>
  PLAIN.test(text)
    ? text
    : text.replace(UNSAFE, (character) => (character === '\n' ? '\\n' : character.split('').map(asEscape).join('')));

export function quote(text: string, limit = 160): string {
  const shown = text.length > limit ? `${text.slice(0, limit).replace(/\p{Cs}$/u, '')}…` : text;
  return `\`${printable(shown) || '""'}\``;
}

export const quoteJson = (value: unknown, limit?: number): string => quote(JSON.stringify(value) ?? 'nothing', limit);

/** "`a`, `b` and `c`", cut short with a count. */
export function quoteList(texts: readonly string[], most = 5): string {
  const shown = texts.slice(0, most).map((text) => quote(text));
  return joinWords(texts.length > most ? [...shown, `${texts.length - most} more`] : shown);
}

export const joinWords = (words: readonly string[], last = 'and'): string =>
  words.length > 1 ? `${words.slice(0, -1).join(', ')} ${last} ${words.at(-1)}` : words.join('');

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
