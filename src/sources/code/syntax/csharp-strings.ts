// C#'s raw and interpolated strings.
import * as make from './build.js';
import type { Expression } from './form.js';
import { decodeEscapes, dedent, withUnixLines } from './strings.js';
import type { SyntaxNode } from './tree.js';

export function rawString(text: string): string {
  const content = withUnixLines(text.replace(/^"+/, '').replace(/"+$/, ''));
  return content.includes('\n') ? dedent(content.replace(/^.*\n/, ''), true).replace(/\n.*$/, '') : content;
}

export function interpolated(node: SyntaxNode, expression: (hole: SyntaxNode | undefined) => Expression): Expression {
  const opening = /^[$@]+"+/.exec(node.text)?.[0] ?? '';
  const holes = node.findAll('interpolation');
  const valueIn = (hole: SyntaxNode) => {
    const [value, format] = hole.parts.filter((part) => part.type !== 'interpolation_brace');
    return format ? make.opaque(hole, 'format', [expression(value)]) : expression(value);
  };
  const isRaw = opening.endsWith('"""');
  const start = node.start + opening.replace(/"+$/, isRaw ? '' : '"').length;
  const bounds = [start, ...holes.flatMap((hole) => [hole.start, hole.end]), isRaw ? node.end : node.end - 1];
  const written = [node, ...holes].map((_, position) =>
    node.slice(bounds[2 * position] ?? 0, bounds[2 * position + 1] ?? 0),
  );
  const plain = (text: string) =>
    opening.includes('@') ? withUnixLines(text).replaceAll('""', '"') : decodeEscapes(text);
  const texts = isRaw
    ? rawString(written.join('\0')).split('\0')
    : written.map((text) => plain(text.replace(/([{}])\1/g, '$1')));
  return make.template(
    node,
    texts.flatMap((text, position) => [make.literal(node, text), ...holes.slice(position, position + 1).map(valueIn)]),
  );
}
