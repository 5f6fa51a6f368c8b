// One agent may have its card in two places. Each is checked, and a reader is told of a finding once.
import { memo } from '../../util/collections.js';
import { plural, quote } from '../../util/quote.js';
import { idOf } from '../card/loaded.js';
import type { CardReport, Finding } from './types.js';

const keyOf = (finding: Finding): string =>
  JSON.stringify([
    finding.rule,
    finding.subject,
    finding.message,
    finding.waived,
    'severity' in finding && finding.severity,
  ]);

/** Gives each card without the findings that an earlier copy of it has. Its steps stay, as each copy needs the edit. */
export function toldOnce(cards: readonly CardReport[]): (card: CardReport) => CardReport {
  const copies = new Map<string, CardReport[]>();
  for (const card of cards) if (card.name) memo(copies, card.name, () => []).push(card);
  const shown = new Map<CardReport, CardReport>();
  for (const [first, ...others] of copies.values()) {
    if (!first || others.length === 0) continue;
    const told = new Set([...first.changes, ...first.problems].map(keyOf));
    const isNew = (finding: Finding): boolean => !told.has(keyOf(finding));
    for (const card of others) {
      const [changes, problems] = [card.changes.filter(isNew), card.problems.filter(isNew)];
      const repeated = card.changes.length + card.problems.length - changes.length - problems.length;
      if (repeated === 0) continue;
      const note = `It shares ${plural(repeated, 'finding')} with ${quote(idOf(first))}, told there`;
      const consumers = JSON.stringify(card.consumers) === JSON.stringify(first.consumers) ? undefined : card.consumers;
      shown.set(card, { ...card, changes, problems, consumers, notes: [...(card.notes ?? []), note] });
    }
  }
  return (card) => shown.get(card) ?? card;
}
