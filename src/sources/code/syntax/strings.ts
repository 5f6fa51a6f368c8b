const SIMPLE_ESCAPES: Record<string, string> = {
  n: '\n',
  t: '\t',
  r: '\r',
  b: '\b',
  f: '\f',
  v: '\v',
  '\n': '',
  '\\': '\\',
  '"': '"',
  "'": "'",
};

const ESCAPE = /\\(?:u\{([\da-fA-F]{1,6})\}|u([\da-fA-F]{4})|U([\da-fA-F]{8})|x([\da-fA-F]{2})|([0-7]{1,3})|(.))/gs;

export const withUnixLines = (text: string): string => text.replaceAll('\r\n', '\n');

/** Python keeps the backslash of an escape that it does not know; the others drop it. */
export function decodeEscapes(text: string, unknown: 'keep' | 'drop' = 'drop'): string {
  return withUnixLines(text).replace(ESCAPE, (whole, braced, short, long, byte, octal, other: string | undefined) => {
    if (other !== undefined) return SIMPLE_ESCAPES[other] ?? (unknown === 'keep' ? whole : other);
    const code = octal ? Number.parseInt(octal, 8) : Number.parseInt(braced ?? short ?? long ?? byte, 16);
    return code <= 0x10ffff ? String.fromCodePoint(code) : whole;
  });
}

const indentOf = (line: string): number => line.length - line.trimStart().length;

/** Removes the indentation that all lines share. With `countLast`, a blank last line counts, as in a Java text block. */
export function dedent(text: string, countLast = false): string {
  const lines = text.split('\n');
  const margin = lines
    .filter((line, position) => line.trim() || (countLast && position === lines.length - 1))
    .reduce((least, line) => Math.min(least, indentOf(line)), Number.POSITIVE_INFINITY);
  return lines.map((line) => (line.trim() ? line.slice(margin) : '')).join('\n');
}
