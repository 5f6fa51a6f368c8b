import type { JWK } from 'jose';
import { isSigned } from '../../core/card/signatures.js';
import { runReport } from '../../core/check-all.js';
import { concealReport } from '../../core/report/conceal.js';
import type { Report, RunProblem } from '../../core/report/types.js';
import { parseUrl } from '../../io/http/address.js';
import { concealer } from '../../io/http/conceal.js';
import { clientFor, type GetOptions } from '../../io/http/get.js';
import { GuardError } from '../../util/errors.js';
import { isObject } from '../../util/json.js';
import { quote } from '../../util/quote.js';
import type { ServerFindings } from './findings.js';
import { headerFaults } from './headers.js';
import { cardUrls, isServed, look, type Miss, type Served } from './locate.js';
import { missingName, noCard } from './misses.js';
import { type JudgeSettings, judgeServed, type ServedCard } from './served-card.js';
import { joinTwins } from './twins.js';

export interface ProbeOptions extends JudgeSettings, GetOptions {
  /** The keys that the card's signatures must verify with. */
  keys?: JWK[];
}

async function signatureFindings({ parsed }: Served, keys: JWK[] | undefined): Promise<ServerFindings> {
  const card = 'value' in parsed && isObject(parsed.value) ? parsed.value : {};
  if (keys && 'value' in parsed) return (await import('./signatures.js')).verifySignatures(card, keys);
  const signed = isSigned(card.signatures);
  return { faults: [], notes: signed ? ['The card is signed, but is not verified without `--jwks`'] : [] };
}

/** The cards that a server has, and the URLs that have none. All requests are made here. */
async function survey(given: URL, options: ProbeOptions): Promise<{ cards: ServedCard[]; misses: Miss[] }> {
  const get = clientFor(given, options);
  async function inspect(url: URL): Promise<ServedCard | Miss> {
    const outcome = await look(url, get);
    if (!isServed(outcome)) return outcome;
    const headers = await headerFaults(url, outcome.reply, get, options.headers?.origin);
    const { faults, notes } = await signatureFindings(outcome, options.keys);
    return { ...outcome, faults: [...faults, ...headers], notes };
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

async function probeUrl(given: URL, options: ProbeOptions): Promise<Report> {
  const { cards: found, misses } = await survey(given, options);
  const [first, second] = found;
  const [miss, ...otherMisses] = misses;
  const problems: RunProblem[] = !first && miss ? [noCard(given, [miss, ...otherMisses])] : [];
  first?.faults.push(...misses.map(missingName));
  const cards = (first && second ? joinTwins(first, second) : found).map((card) => judgeServed(card, options));

  const { committed } = options;
  const notes = committed && first ? [`Compared what is served with ${quote(committed.path)}`] : [];
  return { ...runReport(cards, options, { problems, notes }), ...(!committed && { baseless: true }) };
}

/** Checks a deployed card. Throws GuardError when the server gives no answer within the limits. */
export async function probe(address: string, options: ProbeOptions): Promise<Report> {
  const given = parseUrl(address);
  return concealReport(await probeUrl(given, options), concealer(given, options.headers));
}
