// The hidden line that ends each of our comments.
import { withoutToken } from '../runner/log.js';

const MARKER = /^<!-- agent-card-guard ([\w ]+) -->\r?$/gm;

/** A comment's body, ready to send. */
export const withMarker = (text: string, words: string[]): string =>
  `${withoutToken(text).trimEnd()}\n\n<!-- agent-card-guard ${words.join(' ')} -->`;

/** The words of the last marker that has a line to itself, which a quoted one has not. */
export const markerWords = (body: string | undefined): string[] =>
  [...(body ?? '').matchAll(MARKER)].at(-1)?.[1]?.split(' ') ?? [];
