import { memo, once } from '../../../util/collections.js';

/** Code points as sorted, separate, inclusive ranges. */
export type Characters = readonly (readonly [number, number])[];

const LAST = 0x10ffff;
export const EVERY_CHARACTER: Characters = [[0, LAST]];
export const WORD: Characters = [
  [48, 57],
  [65, 90],
  [95, 95],
  [97, 122],
];
export const DIGIT: Characters = [[48, 57]];
export const LINE_END: Characters = [
  [10, 10],
  [13, 13],
  [0x2028, 0x2029],
];
export const SPACE: Characters = union([
  [
    [9, 13],
    [0x2000, 0x200a],
  ],
  [32, 0xa0, 0x1680, 0x2028, 0x2029, 0x202f, 0x205f, 0x3000, 0xfeff].map((code) => [code, code]),
]);

export const includes = (set: Characters, code: number): boolean =>
  set.some(([first, last]) => code >= first && code <= last);

export function union(sets: readonly Characters[]): Characters {
  const merged: [number, number][] = [];
  for (const [first, last] of sets.flat().sort((a, b) => a[0] - b[0])) {
    const previous = merged.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else merged.push([first, last]);
  }
  return merged;
}

export function complement(set: Characters): Characters {
  const starts = [0, ...set.map(([, last]) => last + 1)];
  return starts
    .map((start, index) => [start, (set[index]?.[0] ?? LAST + 1) - 1] as const)
    .filter(([first, last]) => first <= last);
}

/** A set with the capitals of its small ASCII letters added. */
export function withCapitals(set: Characters): Characters {
  const capitals = set.map(([first, last]) => [Math.max(first, 97) - 32, Math.min(last, 122) - 32] as const);
  return union([set, capitals.filter(([first, last]) => first <= last)]);
}

// All code points as three texts, cut so that no two surrogates join, and all in one text have the same width.
const BLOCKS = once(() =>
  [0, 0xdc00, 0x10000].map((start, index, starts) => {
    const end = starts[index + 1] ?? LAST + 1;
    let text = '';
    for (let code = start; code < end; code += 1024) {
      text += String.fromCodePoint(...Array.from({ length: 1024 }, (_, offset) => code + offset));
    }
    return { start, text, width: start < 0x10000 ? 1 : 2 };
  }),
);
const properties = new Map<string, Characters>();

/** The characters of an escape such as `\p{Letter}`, as this JavaScript engine knows them. */
export const unicodeProperty = (source: string): Characters =>
  memo(properties, source, () =>
    BLOCKS().flatMap(({ start, text, width }) =>
      [...text.matchAll(new RegExp(`${source}{1,4096}`, 'gu'))].map(
        ({ index, 0: run }) => [start + index / width, start + (index + run.length) / width - 1] as const,
      ),
    ),
  );

const READABLE = [
  ...'abcdefghijklmnopqrstuvwxyz1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ-_.!@#$%&*+/:;=?^~,|()[]{}<>\'"\\` é',
].map((character) => character.charCodeAt(0));

/** One character, as readable as can be, for each class of characters that none of the sets tells apart. */
export function representatives(sets: readonly Characters[], spend: (steps: number) => void): number[] {
  const edges = new Set(sets.flatMap((set) => set.flatMap(([first, last]) => [first, last + 1])));
  const rest = [...edges.add(0).add(0xe000)].filter((code) => code <= LAST);
  const isSurrogate = (code: number): number => Number(code >= 0xd800 && code < 0xe000);
  const classes = new Map<string, number>();
  for (const code of [...READABLE, ...rest.sort((a, b) => isSurrogate(a) - isSurrogate(b) || a - b)]) {
    spend(sets.length);
    memo(classes, sets.map((set) => Number(includes(set, code))).join(''), () => code);
  }
  return [...classes.values()];
}
