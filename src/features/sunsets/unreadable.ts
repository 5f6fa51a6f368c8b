import type { LoadedCard } from '../../core/card/loaded.js';
import type { Holdings } from '../../sources/discovery/holdings.js';
import { isCardPlace } from '../../sources/discovery/names.js';
import { quote } from '../../util/quote.js';
import type { Schedule } from './schedule.js';

type Found = Omit<Holdings, 'cards' | 'unguarded'> & { cards: LoadedCard[] };

/** Tells the skipped files that hide a card, and so perhaps a sunset, from those that are no card. */
export function withUnreadable(found: Found): Pick<Found, 'cards'> & Pick<Schedule, 'unreadableCards' | 'skipped'> {
  const { cards, skipped, brokenLinks, syntaxErrors, oversize } = found;
  const broken = new Set(brokenLinks.map(({ path }) => path));
  const reasons = new Map(skipped.filter(({ path }) => broken.has(path)).map(({ path, reason }) => [path, reason]));
  for (const path of oversize.keys()) if (isCardPlace(path)) reasons.set(path, 'It is larger than the limit of 8 MiB');
  for (const { path, at } of syntaxErrors)
    reasons.set(path, `A syntax error at ${quote(`${at.file}:${at.line}`)} hides all or part of its card`);
  return {
    cards,
    unreadableCards: Array.from(reasons, ([path, reason]) => ({ path, reason })),
    skipped: skipped.filter(({ path }) => !reasons.has(path)),
  };
}
