import { joinWords, plural, quote, quoteList } from '../../util/quote.js';
import { hasTrait, isOf } from '../policy/catalogue.js';
import { type Groups, groupFindings, runErrors, skillsToRestore, versionToSet } from './findings.js';
import type { CardReport, Report } from './types.js';

/** A plain version reads better bare; anything else is card text. */
export const showVersion = (version: string): string =>
  /^v?\d{1,6}(\.\d{1,6}){1,3}$/.test(version) ? version : quote(version, 60);

/** "1.4.2 → 2.0.0", or the one version that there is. */
export const versionMove = ({ version: { base, head } }: CardReport): string =>
  [...new Set([base, head])].flatMap((version) => (version ? showVersion(version) : [])).join(' → ');

export const cardName = ({ name, path }: Pick<CardReport, 'name' | 'path'>): string => quote(name?.trim() || path, 100);

const counts = (...pairs: [count: number, noun: string][]): string[] =>
  pairs.filter(([count]) => count > 0).map(([count, noun]) => plural(count, noun));

/** "2 breaking changes", "1 warning" and so on: all but errors and older warnings. */
export const tally = ({ breaking, notable, compatible, waived, warnings }: Groups): string[] =>
  counts(
    [breaking.length, 'breaking change'],
    [notable.length + compatible.length, 'compatible change'],
    [waived.length, 'waived finding'],
    [warnings.length, 'warning'],
  );

function failure(card: CardReport, { errors }: Groups): string {
  const { version, dialect, status } = card;
  if (status === 'removed' && errors.some(hasTrait('early-removal'))) return 'is removed too early';
  // Nothing else is as urgent: it is already pushed.
  if (errors.some(hasTrait('secret'))) return 'holds what looks like a secret';
  const [needed, restored] = [versionToSet(card), skillsToRestore(card)];
  // Putting a skill back lowers the bump. Then the removal is the news, not either version.
  if (restored.length > 0 && (needed === undefined || needed !== version.suggested)) {
    return `removes ${restored.length > 2 ? plural(restored.length, 'skill') : quoteList(restored)} too early`;
  }
  if (errors.some(isOf('card-no-longer-readable'))) return 'can no longer be read in full';
  if (needed)
    return `needs version ${showVersion(needed)}${version.head ? ` (it is ${showVersion(version.head)})` : ''}`;
  if (version.suggested === undefined && errors.every(isOf('version-not-bumped')))
    return 'has a break that its title does not declare';
  return dialect ? `has ${plural(errors.length, 'error')}` : 'cannot be read as an agent card';
}

function success({ status, version, unchecked }: CardReport, groups: Groups, { baseless }: Report): string {
  const found = joinWords(tally(groups));
  if (status === 'added') return `${baseless ? 'is valid' : 'is a valid new card'}${found && `, with ${found}`}`;
  if (status === 'removed') return `is retired${groups.waived.length > 0 ? ' under a waiver' : ''}`;
  const passes = status === 'moved' ? 'has moved and passes' : 'passes';
  // With no base version, the base may have been unreadable, and then nothing is known of changes.
  const nothing = unchecked ? 'no change in what could be read' : 'no change for its clients';
  return found || version.base || unchecked ? `${passes} with ${found || nothing}` : passes;
}

/** The rest of a sentence that starts with the card's name. */
function cardOutcome(card: CardReport, report: Report): string {
  const groups = groupFindings(card);
  return card.passed ? `${versionMove(card)} ${success(card, groups, report)}`.trimStart() : failure(card, groups);
}

export const cardVerdict = (card: CardReport, report: Report): string =>
  `${cardName(card)} ${cardOutcome(card, report)}`;

/** The card whose verdict is the whole run's, if there is one. */
export const soleCard = ({ cards, passed }: Report): CardReport | undefined =>
  cards.length === 1 && cards[0]?.passed === passed ? cards[0] : undefined;

export function runVerdict(report: Report): string {
  const { cards, passed, baseless } = report;
  const sole = soleCard(report);
  if (sole) return cardVerdict(sole, report);
  const failed = cards.filter((card) => !card.passed).length;
  if (failed > 0) return `${failed} of ${plural(cards.length, 'agent card')} ${failed === 1 ? 'fails' : 'fail'}`;
  if (!passed) return `The agent card check found ${plural(runErrors(report).length, 'error')}`;
  if (cards.length === 0 && baseless) return 'No agent card was found';
  if (cards.length === 0)
    return report.configChanges.length > 0
      ? 'The config changes, and the cards that it guards do not'
      : 'No agent card changed';
  const breaking = cards.filter(({ requiredBump }) => requiredBump === 'major').length;
  return `${cards.length} agent cards pass${breaking > 0 ? `, ${breaking} with breaking changes` : ''}`;
}
