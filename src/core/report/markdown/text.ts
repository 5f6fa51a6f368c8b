// GitHub makes no mention, link or markup of what stands in code, so all untrusted text goes there.
import { printable, quote } from '../../../util/quote.js';
import { withoutCommands } from '../log-safe.js';

/** Keeps code from passing for the hidden marker of the Action's comment, or for a command when it is logged. */
export const defuse = (text: string): string => withoutCommands(text).replaceAll('<!--', '\\u003c!--');

const span = (text: string): string => `\`${defuse(printable(text)) || '""'}\``;

// Prose is our own. It is escaped so that it reads as written, and a word joiner keeps an @ from calling anyone.
const words = (text: string): string =>
  printable(text)
    .replace(/[\\*_[\]<>~&$]/g, '\\$&')
    .replaceAll('@', '@\u2060');

/** A sentence of a report as inline Markdown. */
export const prose = (sentence: string): string =>
  sentence
    .split('`')
    .map((part, index) => (index % 2 === 1 ? span(part) : words(part)))
    .join('')
    .replaceAll('``', '` `');

/** Raw text as a code span. */
export const code = (text: string, limit?: number): string => prose(quote(text, limit));

/** `text` is Markdown already. */
export const link = (text: string, url: string): string => `[${text}](${new URL(url).href.replace(/[()\\]/g, '\\$&')})`;

// Parsers disagree on a pipe that follows a backslash, so that one is spelt out.
const cell = (markdown: string): string => markdown.replace(/\\?\|/g, (pipe) => (pipe === '|' ? '\\|' : '\\\\u007c'));

export const tableRow = (...cells: string[]): string => `| ${cells.map(cell).join(' | ')} |`;

export const tableHead = (...titles: string[]): string => `${tableRow(...titles)}\n${'|---'.repeat(titles.length)}|\n`;

/** A sentence for the inside of an HTML tag, where Markdown is not read. */
export const html = (sentence: string): string =>
  sentence
    .split('`')
    .map((part) =>
      printable(part).replace(/[!-'*+:-@[-^{-~]/g, (character) => `&#x${character.charCodeAt(0).toString(16)};`),
    )
    .map((part, index) => (index % 2 === 1 ? `<code>${part}</code>` : part))
    .join('');
