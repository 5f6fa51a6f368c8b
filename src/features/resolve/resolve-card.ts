// The library's face of the registry query.
import { GuardError } from '../../util/errors.js';
import { type CardQuery, choose, type Listed, listCard } from './resolve.js';

export interface Resolved<Given> {
  /** The entry of `cards` itself. */
  card: Given;
  index: number;
  version?: string;
}

export interface Resolution<Given> {
  match?: Resolved<Given>;
  /** Why there is no match. */
  message?: string;
  /** With no match, the versions that came nearest, and why each failed. */
  nearest: (Resolved<Given> & { reason: string })[];
  /** The entries that are no JSON object. One bad card does not stop a query. */
  unreadable: { index: number; reason: string }[];
}

/**
 * The highest version of an agent, within a range, in which neither the card nor the wanted skill is deprecated.
 * `cards` holds JSON texts or parsed cards, oldest first: of several with one name and version, the last counts.
 */
export function resolveCard<Given extends string | object>(
  cards: readonly Given[],
  query: CardQuery,
): Resolution<Given> {
  if (!Array.isArray(cards)) throw new GuardError('`cards` must be an array');
  const { name, range = '', skill = '' } = query ?? {};
  if (!name || [name, range, skill].some((part) => typeof part !== 'string')) {
    throw new GuardError('The query needs a `name`, and its `name`, `range` and `skill` must be strings');
  }
  const entries: (Listed & { index: number })[] = [];
  const unreadable: Resolution<Given>['unreadable'] = [];
  cards.forEach((card, index) => {
    const entry = listCard({
      path: `cards[${index}]`,
      text: typeof card === 'string' ? card : JSON.stringify(card ?? null),
    });
    if ('fault' in entry) unreadable.push({ index, reason: entry.fault });
    else entries.push({ ...entry, index });
  });
  const choice = choose(entries, query);
  const given = (index: number, version: string | undefined): Resolved<Given> => ({
    card: cards[index],
    index,
    version,
  });
  if ('card' in choice)
    return { match: given(choice.entry.index, choice.card.version?.value), nearest: [], unreadable };
  const nearest = choice.nearest.map(({ entry, version, reason }) => ({ ...given(entry.index, version), reason }));
  return { message: choice.message, nearest, unreadable };
}
