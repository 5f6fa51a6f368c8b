import { GuardError } from '../errors.js';
import { quote } from '../text/quote.js';
import { parseUrl, shownUrl } from './address.js';
import { clientFor, type GetOptions, statusText } from './get.js';

/** The text at a URL, by a GET that is bounded in time, size and redirects, and never leaves the URL's origin. */
export async function fetchCard(address: string, options?: GetOptions): Promise<string> {
  const url = parseUrl(address);
  const { status, text } = await clientFor(url, options)(url);
  if (text !== undefined) return text;
  throw new GuardError(`Could not fetch ${quote(shownUrl(url))}: the server answered ${statusText(status)}`);
}
