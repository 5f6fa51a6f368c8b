import { createScanner, format } from 'jsonc-parser';
import { applyEdits } from './edits.js';
import type { JsonText } from './json-text.js';

/** How a value was laid out. `indent` is that of its first line. */
type Layout = Pick<JsonText, 'unit' | 'colon'> & { indent: string };

function onOneLine(value: string, { colon, comma }: JsonText): string {
  const scanner = createScanner(value, true);
  let line = '';
  for (scanner.scan(); scanner.getTokenLength() > 0; scanner.scan()) {
    const token = value.slice(scanner.getTokenOffset(), scanner.getPosition());
    line += token === ':' ? colon : token === ',' ? comma : token;
  }
  return line;
}

/** A value's text, laid out to stand at `indent` in another text. Only white space changes. */
export function restyle(value: string, from: Layout, target: JsonText, indent: string): string {
  const { unit, lineEnd } = target;
  if (unit === undefined) {
    return from.unit === undefined && from.colon === target.colon ? value : onOneLine(value, target);
  }
  if (from.unit === undefined) {
    const spread = applyEdits(value, format(value, undefined, { insertSpaces: false, eol: '\n' }));
    return restyle(spread, { indent: '', unit: '\t', colon: ': ' }, target, indent);
  }
  const oldUnit = from.unit;
  // A JSON string holds no raw line break, so this touches none.
  return value.replace(/(?:\r\n?|\n)([ \t]*)/g, (whole, space: string, at: number) => {
    const inner = space.startsWith(from.indent) ? space.slice(from.indent.length) : '';
    const blank = space === '' && /[\r\n]/.test(value.charAt(at + whole.length));
    return blank ? lineEnd : lineEnd + indent + (oldUnit ? inner.replaceAll(oldUnit, unit) : inner);
  });
}
