// What GitHub lets a review comment sit on: the lines that the pull request's diff shows.

export interface Hunk {
  text: string;
  /** The head's lines in it, context included. `last` is below `first` when it has none. */
  first: number;
  last: number;
  /** The removed lines, with their numbers on the diff's left side. */
  removed: { line: number; text: string }[];
}

/** Reads the `patch` of an entry in a pull request's list of files. */
export function readHunks(patch: string): Hunk[] {
  return patch.split(/(?<=\n)(?=@@ )/).flatMap((text) => {
    const [header = '', ...rows] = text.split('\n');
    const [, left, right, count = '1'] = /^@@ -(\d+)(?:,\d+)? \+(\d+)(?:,(\d+))? @@/.exec(header) ?? [];
    if (left === undefined) return [];
    const removed = rows
      .filter((row) => row.startsWith('-') || row.startsWith(' '))
      .flatMap((row, i) => (row.startsWith('-') ? [{ line: Number(left) + i, text: row.slice(1) }] : []));
    return [{ text, first: Number(right), last: Number(right) + Number(count) - 1, removed }];
  });
}

export const showsLines = (hunks: Hunk[], from: number, to = from): boolean =>
  hunks.some(({ first, last }) => first <= from && to <= last);

/** Where the diff shows this line of the base as removed. Its left side is the merge base, so the number may be off. */
export function removedLine(hunks: Hunk[], text: string, near: number): number | undefined {
  const matches = hunks.flatMap(({ removed }) => removed.filter((row) => row.text.trim() === text.trim()));
  return matches.sort((a, b) => Math.abs(a.line - near) - Math.abs(b.line - near))[0]?.line;
}
