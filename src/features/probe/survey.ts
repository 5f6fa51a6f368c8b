// All of a probe's requests.
import type { JWK } from 'jose';
import { isSigned } from '../../core/card/signatures.js';
import type { RunProblem } from '../../core/report/types.js';
import { clientFor, type GetOptions } from '../../io/http/get.js';
import { GuardError } from '../../util/errors.js';
import { isObject } from '../../util/json.js';
import type { ServerFindings } from './findings.js';
import { headerFaults } from './headers.js';
import { cardUrls, isServed, look, type Miss, type Served } from './locate.js';
import { missingName, noCard } from './misses.js';
import { reachFindings } from './reach.js';
import type { ServedCard } from './served-card.js';
import { joinTwins } from './twins.js';

export interface SurveyOptions extends GetOptions {
  /** The keys that the card's signatures must verify with. */
  keys?: JWK[];
  /** The agent was started for this run. */
  started?: boolean;
}

export interface CardSurvey {
  /** The one that current clients get comes first. */
  cards: ServedCard[];
  /** That there is none. */
  problems: RunProblem[];
}

async function cardFindings({ url, parsed }: Served, { keys, started }: SurveyOptions): Promise<ServerFindings[]> {
  if (!('value' in parsed) || !isObject(parsed.value)) return [];
  const card = parsed.value;
  const reach = reachFindings(card, url, started);
  if (keys) return [reach, await (await import('./signatures.js')).verifySignatures(card, keys)];
  const notes = isSigned(card.signatures) ? ['The card is signed, but is not verified without `--jwks`'] : [];
  return [reach, { faults: [], notes }];
}

/** The cards that a server has, and the URLs that have none. */
async function fetchAll(given: URL, options: SurveyOptions): Promise<{ cards: ServedCard[]; misses: Miss[] }> {
  const get = clientFor(given, options);
  async function inspect(url: URL): Promise<ServedCard | Miss> {
    const outcome = await look(url, get);
    if (!isServed(outcome)) return outcome;
    const headers = await headerFaults(url, outcome.reply, get, options.headers?.origin);
    const found = await cardFindings(outcome, options);
    const faults = [...found.flatMap((each) => each.faults), ...headers];
    return { ...outcome, faults, notes: found.flatMap(({ notes }) => notes) };
  }
  const urls = cardUrls(given);
  const outcomes = await Promise.all(urls.map(inspect));
  const cards = outcomes.filter((outcome) => 'text' in outcome);
  const misses = outcomes.filter((outcome) => 'reason' in outcome);

  // Only the older name may go unanswered, and only when there is a card to check.
  const unanswered = misses.find(({ url, status }) => status === undefined && (url === urls[0] || cards.length === 0));
  if (unanswered) throw new GuardError(unanswered.reason);

  // A path with nothing well-known below it may be the card's own, such as `/v1/card`.
  const own = cards.length === 0 && urls.length > 1 && given.pathname !== '/' && (await inspect(given));
  return own && 'text' in own ? { cards: [own], misses: [] } : { cards, misses };
}

/** Throws GuardError when the server gives no answer within the limits. */
export async function survey(given: URL, options: SurveyOptions): Promise<CardSurvey> {
  const { cards, misses } = await fetchAll(given, options);
  const [first, second] = cards;
  const [miss, ...otherMisses] = misses;
  first?.faults.push(...misses.map(missingName));
  return {
    cards: first && second ? joinTwins(first, second) : cards,
    problems: !first && miss ? [noCard(given, [miss, ...otherMisses])] : [],
  };
}
