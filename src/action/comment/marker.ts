// The hidden line that ends each of our comments.
const MARKER = /^<!-- agent-card-guard ([\w ]+) -->\r?$/gm;

export const withMarker = (text: string, words: string[]): string =>
  `${text.trimEnd()}\n\n<!-- agent-card-guard ${words.join(' ')} -->`;

/** The words of the last marker that has a line to itself, which a quoted one has not. */
export const markerWords = (body: string | undefined): string[] =>
  [...(body ?? '').matchAll(MARKER)].at(-1)?.[1]?.split(' ') ?? [];
