import { withoutBom } from '../../card/parse.js';

export const lineEndIn = (text: string): string => /\r\n?|\n/.exec(text)?.[0] ?? '\n';

/** What stands before an offset on its line. */
export const lineBefore = (text: string, offset: number): string =>
  withoutBom(text.slice(text.lastIndexOf('\n', offset - 1) + 1, offset));

export const lineAfter = (text: string, offset: number): string => /^.*/.exec(text.slice(offset))?.[0] ?? '';
