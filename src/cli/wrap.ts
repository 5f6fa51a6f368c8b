const WIDTH = 80;

/** Breaks text at spaces to fit a terminal. The caller writes the first line's indent. */
export function wrap(text: string, indent = 0): string {
  const line = new RegExp(`(\\S.{0,${WIDTH - indent - 1}}|\\S+)(?: +|$)`, 'g');
  return Array.from(text.matchAll(line), ([, words]) => words).join(`\n${' '.repeat(indent)}`);
}

/** An indented list of terms, each with its text beside it. */
export function columns(rows: readonly (readonly [term: string, text: string])[]): string {
  const width = Math.max(...rows.map(([term]) => term.length));
  return rows.map(([term, text]) => `  ${term.padEnd(width)}  ${wrap(text, width + 4)}`).join('\n');
}
