import { GuardError } from '../errors.js';
import { quote } from '../text/quote.js';
import { parseUrl, shownUrl } from './address.js';
import { clientFor, type GetOptions, statusText } from './get.js';

/** The server says that there is no card at this URL, which differs from our not being able to ask. */
export class NotFoundError extends GuardError {
  override name = 'NotFoundError';
}

/** The text at a URL, by a GET that is bounded in time, size and redirects, and never leaves the URL's origin. */
export async function fetchCard(address: string, options?: GetOptions): Promise<string> {
  const url = parseUrl(address);
  const { status, text } = await clientFor(url, options)(url);
  if (text !== undefined) return text;
  const message = `Could not fetch ${quote(shownUrl(url))}: the server answered ${statusText(status)}`;
  throw status === 404 || status === 410 ? new NotFoundError(message) : new GuardError(message);
}
