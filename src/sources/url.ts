import { otherThanCard } from '../core/card/gate.js';
import type { LoadedCard } from '../core/card/loaded.js';
import { parseJson } from '../core/card/parse.js';
import { parseUrl, shownUrl } from '../io/http/address.js';
import { concealer } from '../io/http/conceal.js';
import { clientFor, type GetOptions, statusText } from '../io/http/get.js';
import { type GuardError, StatusError } from '../util/errors.js';
import { quote } from '../util/quote.js';

/** The card at a URL, by a GET that is bounded in time, size and redirects, and never leaves the URL's origin. */
export async function fetchCard(address: string, options?: GetOptions): Promise<string> {
  const url = parseUrl(address);
  const { status, text } = await clientFor(url, options)(url);
  const failure = (answer: string): GuardError =>
    new StatusError(`Could not fetch ${quote(shownUrl(url))}: the server answered ${answer}`, status);
  if (text === undefined) throw failure(statusText(status));
  // A login page or a catch-all route answers 200, and any card would pass with that as its base.
  const other = otherThanCard(text, parseJson(text, shownUrl(url)));
  if (other) throw failure(`with ${other}, not an agent card`);
  return text;
}

export async function readCardAtUrl(address: string, progress?: (step: string) => void): Promise<LoadedCard> {
  const url = parseUrl(address);
  const path = shownUrl(url);
  progress?.(`Fetching ${path}`);
  const mayHoldSecret = url.search || url.username || url.password;
  return { path, text: await fetchCard(address), conceal: mayHoldSecret ? concealer(url) : undefined };
}
