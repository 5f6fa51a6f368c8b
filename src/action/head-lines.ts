// A report counts lines in the test merge; annotations and review comments count them in the head commit.
import { idOf } from '../core/card/loaded.js';
import type { Finding, Report } from '../core/report/types.js';
import type { CardTexts } from '../features/check/types.js';

const MOST_EDITS = 2000;

/** A line that the head commit lacks goes to the last one before it that it has. */
export async function lineMap(merged: string, own: string): Promise<(line: number) => number> {
  const { diffArrays } = await import('diff');
  const [from, to] = [merged.split('\n'), own.split('\n')];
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

export async function withHeadLines(report: Report, texts: Map<string, CardTexts>): Promise<Report> {
  const cards = report.cards.map(async (card) => {
    const { head, headCommit } = texts.get(idOf(card)) ?? {};
    if (head === undefined || headCommit === undefined || head === headCommit) return card;
    const moved = await lineMap(head, headCommit);
    const move = <Item extends Partial<Pick<Finding, 'line'>>>(item: Item): Item =>
      item.line === undefined ? item : { ...item, line: moved(item.line) };
    return {
      ...card,
      changes: card.changes.map(move),
      problems: card.problems.map(move),
      toPass: card.toPass.map(move),
    };
  });
  return { ...report, cards: await Promise.all(cards) };
}
