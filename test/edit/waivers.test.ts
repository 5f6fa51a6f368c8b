import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { applyEdits } from '../../src/core/edit/edits.js';
import { waiverRemovals } from '../../src/core/edit/waivers.js';
import { saved } from './cards.js';

const without = (text, indices) => applyEdits(text, waiverRemovals(text, new Set(indices)));
const waiver = (index) => ({ rule: 'skill-removed', subject: `s${index}`, reason: 'see https://acme.internal/1' });
const indicesOf = (flags) => flags.flatMap((spent, index) => (spent ? index : []));
const keptOf = (flags) => flags.flatMap((spent, index) => (spent ? [] : waiver(index)));
const spentFlags = fc.array(fc.boolean(), { maxLength: 5 });

test('a config with no comments is left as its editor would have saved it', () => {
  const layouts = fc.record({ indent: fc.constantFrom('', '  ', '\t'), lineEnd: fc.constantFrom('\n', '\r\n') });
  const holds = (flags, layout) => {
    const text = (waivers) => saved({ waivers, versioning: 'semver' }, { ...layout, bom: '\uFEFF' });
    expect(without(text(flags.map((_, index) => waiver(index))), indicesOf(flags))).toBe(text(keptOf(flags)));
  };
  fc.assert(fc.property(spentFlags, layouts, holds), { seed: 5, numRuns: 200 });
});

test('comments stay wherever they stand, and no trailing comma appears', () => {
  const gaps = fc.infiniteStream(fc.constantFrom('', ' ', '\n  ', ' // a, b\n', '/* , */', '\r\n// ]\r\n  '));
  const comments = (text) => text.match(/\/\/ .*|\/\* , \*\//g);
  const holds = (flags, stream, trailing) => {
    const gap = () => stream.next().value;
    const entries = flags.map((_, index) => gap() + JSON.stringify(waiver(index)) + gap());
    const text = `{"waivers": [${entries.join(',')}${trailing && flags.length > 0 ? ',' : ''}${gap()}]}`;
    const result = without(text, indicesOf(flags));
    const errors = [];
    expect(parse(result, errors, { allowTrailingComma: trailing })).toEqual({ waivers: keptOf(flags) });
    expect(errors).toEqual([]);
    expect(comments(result)).toEqual(comments(text));
  };
  fc.assert(fc.property(spentFlags, gaps, fc.boolean(), holds), { seed: 5, numRuns: 500 });
});
