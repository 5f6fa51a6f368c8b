import { otherThanCard } from '../../core/card/gate.js';
import { type Parsed, parseJson } from '../../core/card/parse.js';
import { shownUrl } from '../../io/http/address.js';
import { type Get, type Reply, statusText } from '../../io/http/get.js';
import { GuardError } from '../../util/errors.js';
import { quote } from '../../util/quote.js';

export const CURRENT_NAME = 'agent-card.json';
export const LEGACY_NAME = 'agent.json';

export interface Served {
  url: URL;
  reply: Reply;
  text: string;
  parsed: Parsed;
}

/** A URL that has no card. */
export interface Miss {
  url: URL;
  /** A whole sentence. */
  reason: string;
  /** Absent when there was no answer within the limits. */
  status?: number;
}

export const isServed = (outcome: Served | Miss): outcome is Served => 'text' in outcome;

export const fileName = ({ pathname }: URL): string => pathname.slice(pathname.lastIndexOf('/') + 1);

export async function look(url: URL, get: Get): Promise<Served | Miss> {
  try {
    const reply = await get(url);
    const { status, text } = reply;
    const miss = (answer: string): Miss => ({ url, status, reason: `${quote(shownUrl(url))} answers ${answer}` });
    if (text === undefined) return miss(statusText(status));
    const parsed = parseJson(text, shownUrl(url));
    const other = otherThanCard(text, parsed);
    return other ? miss(`with ${other}, not an agent card`) : { url, reply, text, parsed };
  } catch (error) {
    if (error instanceof GuardError) return { url, reason: error.message };
    throw error;
  }
}

/** A card's own URL stands alone. Any other is where an agent is mounted, and has both well-known names below it. */
export function cardUrls(given: URL): URL[] {
  if (/\.json$/i.test(given.pathname)) return [given];
  const folders = given.pathname.split('/').filter(Boolean);
  if (folders.at(-1) !== '.well-known') folders.push('.well-known');
  return [CURRENT_NAME, LEGACY_NAME].map((name) => {
    const url = new URL(given);
    url.pathname = [...folders, name].join('/');
    return url;
  });
}
