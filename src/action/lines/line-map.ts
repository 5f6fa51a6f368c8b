// Follows the lines of one text into another.
import { diffArrays } from 'diff';

const MOST_EDITS = 2000;

/** A line that `to` lacks goes to the last one before it that it has. */
export function lineMap(fromText: string, toText: string): (line: number) => number {
  const [from, to] = [fromText.split('\n'), toText.split('\n')];
  const parts = diffArrays(from, to, { maxEditLength: MOST_EDITS });
  if (!parts) return (line) => Math.min(line, to.length);
  const lines = [1];
  let reached = 0;
  for (const [index, { added, removed, count }] of parts.entries()) {
    const next = parts[index + 1];
    const rewritten = removed && next?.added ? next.count : 0;
    if (!added) for (let i = 1; i <= count; i++) lines.push(reached + (removed ? Math.min(i, rewritten) : i) || 1);
    if (!removed) reached += count;
  }
  return (line) => lines[line] ?? to.length;
}

/** Finds the line of `head` that stands where one of `base` was removed. Undefined for a line that is still there. */
export function gapMap(base: string, head: string): (line: number) => number | undefined {
  const to = head.trimEnd().split('\n');
  const gaps: (number | undefined)[] = [undefined];
  let reached = 0;
  for (const { added, removed, count } of diffArrays(base.trimEnd().split('\n'), to, { maxEditLength: MOST_EDITS }) ??
    []) {
    if (!added) for (let i = 0; i < count; i++) gaps.push(removed ? Math.min(reached + 1, to.length) : undefined);
    if (!removed) reached += count;
  }
  // Entries of a list often open with the same line, which a diff then keeps for the next entry.
  return (line) => gaps[line] ?? (gaps[line + 1] && Math.max((gaps[line + 1] ?? 1) - 1, 1));
}
