// Fetches the cards of upstream agents.
import { masker } from '../../core/card/mask.js';
import { shownUrl } from '../../io/http/address.js';
import { concealer, secretsSent } from '../../io/http/conceal.js';
import { clientFor } from '../../io/http/get.js';
import { groupBy } from '../../util/collections.js';
import { GuardError } from '../../util/errors.js';
import type { JsonObject } from '../../util/json.js';
import { quote } from '../../util/quote.js';
import { findCard } from '../probe/find-card.js';
import type { Miss } from '../probe/locate.js';
import { HEADERS_VARIABLE, type HeadersFor } from './credentials.js';
import { type Hide, storedCard } from './stored-card.js';

/** As many as a browser sends. */
const MOST_AT_ONCE_PER_ORIGIN = 6;

/** Headers whose values a card holds in its own right, such as a media type, an extension's URI or a tenant. */
const PUBLIC_HEADER =
  /^(?:accept(?:-\w+)?|content-type|host|origin|referer|user-agent|(?:x-)?(?:a2a-extensions|(?:a2a-|api-)?version|tenant(?:-id)?|region|env(?:ironment)?))$/;

export interface UpstreamOptions {
  headersFor: HeadersFor;
  /** For each agent, from its first request. */
  timeoutSeconds?: number;
}

/** Hides the credentials for an agent, which its server may echo into the card. */
export function hiderFor(url: URL, headersFor: HeadersFor): Hide {
  const headers = Object.entries(headersFor(url)).filter(([name]) => !PUBLIC_HEADER.test(name));
  const secrets = secretsSent(new URL(url.origin), Object.fromEntries(headers));
  return secrets.length > 0 ? masker(secrets.filter((secret) => !url.origin.includes(secret))) : String;
}

function whyNoCard(url: URL, misses: Miss[]): string {
  const reasons = misses.map(({ reason }) => reason).join('; ');
  if (misses[0]?.status === undefined) return reasons;
  const refused = misses.some(({ status }) => status === 401 || status === 403);
  const hint = `. Give credentials that it accepts in \`${HEADERS_VARIABLE}\`, as ${quote(`${url.origin} Name: value`)}`;
  return `No agent card is served: ${reasons}${refused ? hint : ''}`;
}

async function fetchText(url: URL, { headersFor, timeoutSeconds }: UpstreamOptions): Promise<string | GuardError> {
  const headers = headersFor(url);
  const found = await findCard(url, clientFor(url, { headers, timeoutSeconds }));
  return Array.isArray(found) ? new GuardError(concealer(url, headers)(whyNoCard(url, found))) : found.text;
}

/** Throws GuardError when there is no card that can be read. */
export async function fetchStoredCard(url: URL, options: UpstreamOptions): Promise<JsonObject> {
  const text = await fetchText(url, options);
  if (typeof text !== 'string') throw text;
  return storedCard(text, shownUrl(url), hiderFor(url, options.headersFor));
}

/** The text that each URL serves. None is read as a card yet, since the work on a costly one would time out others. */
export async function fetchTexts(urls: string[], options: UpstreamOptions): Promise<Map<string, string | GuardError>> {
  const texts = new Map<string, string | GuardError>();
  async function drain(queue: Iterable<string>): Promise<void> {
    for (const url of queue) texts.set(url, await fetchText(new URL(url), options));
  }
  const queues = [...groupBy(urls, (url) => new URL(url).origin).values()].map((group) => group.values());
  await Promise.all(queues.flatMap((queue) => Array.from({ length: MOST_AT_ONCE_PER_ORIGIN }, () => drain(queue))));
  return texts;
}
