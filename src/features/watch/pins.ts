// Adds, drops and updates pins.
import validRange from 'semver/ranges/valid.js';
import { loadCard } from '../../core/card/load.js';
import type { Card } from '../../core/card/model.js';
import { inRange } from '../../core/policy/harm.js';
import { parseUrl } from '../../io/http/address.js';
import { GuardError } from '../../util/errors.js';
import { type JsonObject, sameJson } from '../../util/json.js';
import { didYouMean } from '../../util/nearest.js';
import { quote, quoteList } from '../../util/quote.js';
import { MAX_FILE_BYTES } from '../../util/size-limit.js';
import { HEADERS_VARIABLE } from './credentials.js';
import { lockBytes } from './lock.js';
import { editPins, readPins } from './lock-file.js';
import { LOCK_PATH } from './lock-path.js';
import { hasPrivateParts, holdsToken, pinUrl } from './pin-url.js';
import type { Pin } from './types.js';
import { fetchStoredCard, hiderFor, type UpstreamOptions } from './upstream.js';

export const tooLarge = (url: string): string =>
  `The card of ${quote(url)} would take ${quote(LOCK_PATH)} past the limits on a file, 8 MiB and 256 levels of nesting`;

/** The card as `watch` will get it. A URL that has more than can be stored must serve the same card without. */
async function cardToPin(given: URL, url: string, options: UpstreamOptions): Promise<JsonObject> {
  const useHeader = `Send credentials as a header, with a line in \`${HEADERS_VARIABLE}\``;
  if (holdsToken(url) || hiderFor(given, options.headersFor)(url) !== url)
    throw new GuardError(`The URL holds a credential, and the lock file must not. ${useHeader}`);
  if (!hasPrivateParts(given)) return fetchStoredCard(new URL(url), options);
  const meant = await fetchStoredCard(given, options);
  const card = await fetchStoredCard(new URL(url), options).catch(() => undefined);
  if (card && sameJson(card, meant)) return card;
  throw new GuardError(
    `${quote(url)} serves this card only with the URL's login or query, which may be secret and cannot go in the lock file. ${useHeader}`,
  );
}

function refuseMismatch({ url, skills = [], range }: Pin, card: Card): void {
  const ids = [...card.skills.keys()];
  const unknown = skills.find((id) => !card.skills.has(id));
  if (unknown !== undefined) {
    const hint = didYouMean(unknown, ids) || `. It has ${quoteList(ids, 20) || 'none'}`;
    throw new GuardError(`${quote(url)} has no skill ${quote(unknown)}${hint}`);
  }
  if (range === undefined || inRange(card, range)) return;
  const version = card.version ? `the version ${quote(card.version.value)}` : 'no version';
  throw new GuardError(`${quote(url)} has ${version}, which is outside the range ${quote(range)}`);
}

export async function addPin(
  root: string,
  address: string,
  { skills, range, ...options }: Pick<Pin, 'skills' | 'range'> & UpstreamOptions,
): Promise<{ pin: Pin; card: Card; replaced?: Pin }> {
  const given = parseUrl(address);
  const url = pinUrl(given);
  if (range !== undefined && !(range.trim() && validRange(range)))
    throw new GuardError(`${quote(range)} is not a semver range`);
  const replaced = readPins(root)?.find((pin) => pin.url === url);
  const pin = { url, skills, range, card: await cardToPin(given, url, options) };
  const card = loadCard(JSON.stringify(pin.card), url) as Card;
  refuseMismatch(pin, card);
  await editPins(root, (pins) => {
    const next = [...pins.filter((other) => other.url !== url), pin];
    if (lockBytes(next) > MAX_FILE_BYTES) throw new GuardError(tooLarge(url));
    return next;
  });
  return { pin, card, replaced };
}

/** Resolves to the URL as it was pinned. */
export async function removePin(root: string, address: string): Promise<string> {
  const url = pinUrl(parseUrl(address));
  const urls = readPins(root)?.map((pin) => pin.url) ?? [];
  if (!urls.includes(url))
    throw new GuardError(
      `${quote(url)} is not pinned${urls.length > 0 ? `. The pins are ${quoteList(urls, 20)}` : ''}`,
    );
  await editPins(root, (pins) => pins.filter((pin) => pin.url !== url));
  return url;
}

/** Takes the cards as the pins, those that grow least first. Resolves to the URLs of those that there is no room for. */
export async function updatePins(root: string, cards: ReadonlyMap<string, JsonObject>): Promise<string[]> {
  const leftOut: string[] = [];
  await editPins(root, (pins) => {
    let room = MAX_FILE_BYTES - lockBytes(pins);
    const offers = pins.map((pin) => {
      const card = cards.get(pin.url);
      const next = card ? { ...pin, card } : pin;
      return { pin, next, growth: card ? lockBytes([next]) - lockBytes([pin]) : 0 };
    });
    return offers
      .sort((a, b) => a.growth - b.growth)
      .map(({ pin, next, growth }) => {
        if (next === pin) return pin;
        if (growth <= room) {
          room -= growth;
          return next;
        }
        leftOut.push(pin.url);
        return pin;
      });
  });
  return leftOut;
}
