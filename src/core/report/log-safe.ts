// CI runners obey commands that they find in a log, and terminals obey control characters.
// Each escape below is a JSON one, so inside a JSON string it loses nothing.
import { printable } from '../../util/quote.js';

/** Breaks up `::` at the start of a line, and `##[` or `##vso[` anywhere. */
export const withoutCommands = (output: string): string =>
  output.includes('::') || output.includes('##')
    ? output.replace(/^([^\S\n]*)::/gm, '$1\\u003a:').replace(/(##(?:vso)?)\[/gi, '$1\\u005b')
    : output;

/** A sentence on one line with no control character. Its spans stay spans. */
export const oneLine = (sentence: string): string =>
  /[^ -~]/.test(sentence) ? sentence.split('`').map(printable).join('`') : sentence;

/** Indented JSON that parses to `value` and is safe to print. */
export const safeJson = (value: unknown): string =>
  withoutCommands(`${JSON.stringify(value, null, 2).replace(/[^\n -~]+/g, printable)}\n`);
