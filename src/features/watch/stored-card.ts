// A card in the form that is pinned. A live card is put in the same form before it is compared or shown.
import { readDocument } from '../../core/card/document.js';
import { loadCard } from '../../core/card/load.js';
import type { Card } from '../../core/card/model.js';
import { GuardError } from '../../util/errors.js';
import { isObject, type Json, type JsonObject } from '../../util/json.js';
import { quote } from '../../util/quote.js';

export type Hide = (text: string) => string;

/** Some servers order their keys anew in each reply. */
export function hiddenAndSorted(object: JsonObject, hide: Hide): JsonObject {
  const convert = (value: Json): Json => {
    if (typeof value === 'string') return hide(value);
    if (Array.isArray(value)) return value.map(convert);
    return isObject(value) ? hiddenAndSorted(value, hide) : value;
  };
  const entries = Object.entries(object).map(([key, value]) => [hide(key), convert(value)] as const);
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** With its own secrets masked, and those that `hide` knows. Signatures go: they may differ in every reply. */
export function storedCard(text: string, url: string, hide: Hide): JsonObject {
  const read = readDocument(text, url);
  if ('fault' in read) throw new GuardError(`The card of ${quote(url)} cannot be read. ${read.fault}`);
  const { signatures: _, ...card } = (loadCard(text, url) as Card).document;
  return hiddenAndSorted(card, hide);
}
