// Several cards: a table with failures first, and each card's details folded below it.

import { plural } from '../../../util/quote.js';
import { isOf } from '../../policy/catalogue.js';
import { byUrgency, groupFindings, isDeprecation } from '../findings.js';
import { toldOnce } from '../repeats.js';
import type { CardReport, Change, Report } from '../types.js';
import { cardName, cardVerdict, tally, versionMove } from '../verdict.js';
import { blocks, fold, lines, list, mark } from './blocks.js';
import { type CardOptions, cardBody, cardNotes, furtherErrors, showStep, smallPrint } from './card.js';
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
    ...(card.unchecked ? ['partly unread'] : []),
  ].join(', ');
}

function firstSteps(card: CardReport, options: CardOptions): string {
  const { toPass } = card;
  const rest = toPass.length - MOST_STEPS_IN_ROW;
  const shown = toPass.slice(0, MOST_STEPS_IN_ROW).map((step) => showStep(step, card, options));
  return [...shown, ...(rest > 0 ? [`Then ${plural(rest, 'more step')}.`] : [])].join(' ');
}

function cardRow(card: CardReport, report: Report, index: number, options: CardOptions): OutlineEntry {
  const start = code(card.language ? `${card.path}:${card.line}` : card.path);
  const name = card.name ? `${prose(cardName(card))}<br><sub>${start}</sub>` : start;
  const cells = [mark(card.passed), name, prose(versionMove(card)), found(card, report)];
  return {
    text: tableRow(...cells, ...(card.passed ? [] : [firstSteps(card, options)])),
    rank: card.passed ? 'aside' : index === 0 ? 'always' : 'failure',
  };
}

/** Taken out of the cards' details, which are folded. */
const deprecationsIn = (card: CardReport): Change[] =>
  card.changes.filter((change) => isDeprecation(change) && change.bump !== 'major' && change.waived === undefined);

export function manyCards(report: Report, options: CardOptions): Outline[] {
  const cards = byUrgency(report.cards);
  const shown = toldOnce(cards);
  const news = cards.flatMap((card) =>
    deprecationsIn(shown(card)).map(({ message }) => prose(`${cardName(card)}: ${message}`)),
  );
  const table = (cards: CardReport[], ...lastTitle: string[]): Outline =>
    lines(
      tableHead('', 'Card', 'Version', 'Found', ...lastTitle),
      cards.map((card, index) => cardRow(card, report, index, options)),
    );
  const details = (card: CardReport): Outline => {
    const [rest, listed] = [shown(card), new Set(deprecationsIn(card))];
    return fold(
      `${mark(card.passed)} ${cardVerdict(card, report)}`,
      cardBody({ ...rest, changes: rest.changes.filter((change) => !listed.has(change)) }, 'finding', options),
      smallPrint('aside', cardNotes(rest)),
    );
  };
  const overview = (cards: CardReport[], deprecations: string[] = []): Outline[] => [
    table(
      cards.filter(({ passed }) => !passed),
      'To pass',
    ),
    table(cards.filter(({ passed }) => passed)),
    list('Newly deprecated', 'finding', deprecations),
    blocks(cards.filter(hasDetails).map(details)),
  ];

  if (cards.length <= MOST_OPEN_CARDS) return overview(cards, news);
  const [open, quiet] = [cards.filter(needsEyes), cards.filter((card) => !needsEyes(card))];
  const summary = `✅ ${plural(quiet.length, open.length > 0 ? 'other card' : 'card')} with no breaking change`;
  return [...overview(open, news), fold(summary, ...overview(quiet))];
}
