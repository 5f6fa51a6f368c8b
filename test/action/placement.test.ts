import { structuredPatch } from 'diff';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { gapMap, lineMap } from '../../src/action/lines/line-map.js';
import { readHunks, removedLine, showsLines } from '../../src/action/review/hunks.js';
import { suggest } from '../../src/action/review/suggestion.js';
import { hunkOf } from '../support/github-diff.js';

const options = { seed: 1, numRuns: 300 };
const ALL = Array.from({ length: 40 }, (_, i) => `line ${i}`);
const someLines = fc.array(fc.nat(39), { maxLength: 8 }).map((gone) => ALL.filter((_, i) => !gone.includes(i)));

const patchOf = (from, to) =>
  structuredPatch('a', 'b', from.join('\n'), to.join('\n'), '', '', { context: 3 })
    .hunks.flatMap((at) => [`@@ -${at.oldStart},${at.oldLines} +${at.newStart},${at.newLines} @@`, ...at.lines])
    .join('\n');

it('agrees with the loopback GitHub on which lines take a comment', () => {
  const agrees = fc.property(someLines, someLines, (base, head) => {
    const patch = patchOf(base, head);
    const hunks = readHunks(patch);
    for (const [index, text] of ALL.entries()) {
      expect(showsLines(hunks, index + 1)).toBe(hunkOf(patch, 'RIGHT', index + 1) !== undefined);
      if (!base.includes(text) || head.includes(text)) continue;
      expect(removedLine(hunks, text, 1)).toBe(base.indexOf(text) + 1);
    }
  });
  fc.assert(agrees, options);
});

it('suggests exactly the edit, and only where the diff has room', () => {
  const text = fc.array(fc.constantFrom('{', '},', 'a'), { minLength: 1, maxLength: 8 });
  const exact = fc.property(text, text, (before, after) => {
    fc.pre(before.join() !== after.join());
    const wholeFile = readHunks(`@@ -0,0 +1,${before.length} @@`);
    const { first, last, lines } = suggest(before.join('\n'), after.join('\n'), wholeFile);
    expect(before.toSpliced(first - 1, last - first + 1, ...lines)).toEqual(after);
    expect(suggest(before.join('\n'), after.join('\n'), readHunks('@@ -50 +50 @@'))).toBeUndefined();
  });
  fc.assert(exact, options);
});

it('maps each line of the merge to the same line of the head, or to one that exists', () => {
  const maps = fc.property(someLines, someLines, (merged, own) => {
    const moved = lineMap(merged.join('\n'), own.join('\n'));
    for (const [index, text] of merged.entries())
      expect(own[moved(index + 1) - 1]).toEqual(own.includes(text) ? text : expect.any(String));
  });
  fc.assert(maps, options);
});

it('finds where a removed entry stood, although every entry opens with the same line', () => {
  const listOf = (ids) => ['[', ...ids.flatMap((id) => ['Skill(', `id=${id}`, '),']), ']'].join('\n');
  const found = fc.property(fc.integer({ min: 1, max: 6 }), fc.nat(5), (count, gone) => {
    fc.pre(gone < count);
    const ids = Array.from({ length: count }, (_, id) => id);
    const gapOf = gapMap(listOf(ids), listOf(ids.toSpliced(gone, 1)));
    expect(gapOf(2 + 3 * gone)).toBe(2 + 3 * gone);
    expect(gapMap(listOf(ids), listOf(ids))(2 + 3 * gone)).toBeUndefined();
  });
  fc.assert(found, options);
});
