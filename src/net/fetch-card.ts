import { type Parsed, parseJson } from '../card/parse.js';
import { recognise } from '../card/recognise.js';
import { GuardError } from '../errors.js';
import { isObject } from '../json.js';
import { quote } from '../text/quote.js';
import { parseUrl, shownUrl } from './address.js';
import { clientFor, type GetOptions, statusText } from './get.js';

/** What a body is, if it is no card at all. A faulty card is still a card, for validation to explain. */
export function otherThanCard(text: string, parsed: Parsed): string | undefined {
  if ('fault' in parsed) {
    const first = text.trimStart()[0];
    if (first === '{') return undefined;
    return first === '<' ? 'HTML' : first ? 'text that is not JSON' : 'an empty body';
  }
  const recognised = recognise(parsed.value);
  if (recognised.kind === 'other') return recognised.format;
  return recognised.kind === 'card' || (isObject(parsed.value) && 'name' in parsed.value) ? undefined : 'other JSON';
}

/** The card at a URL, by a GET that is bounded in time, size and redirects, and never leaves the URL's origin. */
export async function fetchCard(address: string, options?: GetOptions): Promise<string> {
  const url = parseUrl(address);
  const { status, text } = await clientFor(url, options)(url);
  const failure = (answer: string): GuardError =>
    new GuardError(`Could not fetch ${quote(shownUrl(url))}: the server answered ${answer}`);
  if (text === undefined) throw failure(statusText(status));
  // A login page or a catch-all route answers 200, and any card would pass with that as its base.
  const other = otherThanCard(text, parseJson(text, shownUrl(url)));
  if (other) throw failure(`with ${other}, not an agent card`);
  return text;
}
