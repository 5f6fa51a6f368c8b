// Several cards: a table with failures first, and each card's details folded below it.

import { plural } from '../../../util/quote.js';
import { isOf } from '../../policy/catalogue.js';
import { byUrgency, groupFindings } from '../findings.js';
import type { CardReport, Report } from '../types.js';
import { cardName, cardVerdict, tally, versionMove } from '../verdict.js';
import { blocks, fold, lines, mark } from './blocks.js';
import { cardBody, cardNotes, furtherErrors, showStep, smallPrint } from './card.js';
import type { Outline, OutlineEntry } from './outline.js';
import { code, prose, tableHead, tableRow } from './text.js';

const MOST_OPEN_CARDS = 10;
const MOST_STEPS_IN_ROW = 2;

const hasDetails = (card: CardReport): boolean =>
  Boolean(
    card.changes.length || card.problems.length || card.consumers?.length || card.notes?.length || card.movedFrom,
  );

/** A passing card stays in the open table when a reviewer has something to accept. */
const needsEyes = (card: CardReport): boolean =>
  !card.passed || card.requiredBump === 'major' || groupFindings(card).waived.length > 0;

function found(card: CardReport, { baseless }: Report): string {
  const groups = groupFindings(card);
  // The next column says what the version lacks.
  const errors = furtherErrors(groups).filter((problem) => !isOf('version-not-bumped')(problem));
  return [
    ...(card.status === 'changed' || baseless ? [] : [card.status]),
    ...(errors.length > 0 ? [plural(errors.length, 'error')] : []),
    ...tally(groups),
  ].join(', ');
}

function firstSteps({ toPass }: CardReport): string {
  const rest = toPass.length - MOST_STEPS_IN_ROW;
  const shown = toPass.slice(0, MOST_STEPS_IN_ROW).map(showStep);
  return [...shown, ...(rest > 0 ? [`Then ${plural(rest, 'more step')}.`] : [])].join(' ');
}

function cardRow(card: CardReport, report: Report, index: number): OutlineEntry {
  const name = card.name ? `${prose(cardName(card))}<br><sub>${code(card.path)}</sub>` : code(card.path);
  const cells = [mark(card.passed), name, prose(versionMove(card)), found(card, report)];
  return {
    text: tableRow(...cells, ...(card.passed ? [] : [firstSteps(card)])),
    rank: card.passed ? 'aside' : index === 0 ? 'always' : 'failure',
  };
}

export function manyCards(report: Report, configPath?: string): Outline[] {
  const table = (cards: CardReport[], ...lastTitle: string[]): Outline =>
    lines(
      tableHead('', 'Card', 'Version', 'Found', ...lastTitle),
      cards.map((card, index) => cardRow(card, report, index)),
    );
  const details = (card: CardReport): Outline =>
    fold(
      `${mark(card.passed)} ${cardVerdict(card, report)}`,
      cardBody(card, 'finding', configPath),
      smallPrint('aside', cardNotes(card)),
    );
  const overview = (cards: CardReport[]): Outline[] => [
    table(
      cards.filter(({ passed }) => !passed),
      'To pass',
    ),
    table(cards.filter(({ passed }) => passed)),
    blocks(cards.filter(hasDetails).map(details)),
  ];

  const cards = byUrgency(report.cards);
  if (cards.length <= MOST_OPEN_CARDS) return overview(cards);
  const [open, quiet] = [cards.filter(needsEyes), cards.filter((card) => !needsEyes(card))];
  const summary = `✅ ${plural(quiet.length, open.length > 0 ? 'other card' : 'card')} with no breaking change`;
  return [...overview(open), fold(summary, ...overview(quiet))];
}
