// Which values an edit replaces. It replaces none that it did not understand.

import type { Json } from '../../util/json.js';
import { quote, quoteJson } from '../../util/quote.js';
import type { Lifecycle, Marker } from '../card/model.js';
import { Refusal } from './edits.js';

/** What a deprecation is to say. */
export interface Notice {
  sunset: string;
  /** The id of the skill that takes over. */
  replacedBy?: string;
}

export const sunsetTag = (day: string): string => `sunset:${day}`;
export const successorTag = (id: string): string => `replaced-by:${id}`;

export const notUnderstood = (what: string, shown: string): Refusal =>
  new Refusal(`Its ${what} ${shown} is not understood, so it is not overwritten: correct it by hand`);

/** The markers that say something else, each with the text that it is to hold. */
export function corrections(
  { sunsetMarkers, replacedByMarkers }: Lifecycle,
  { sunset, replacedBy }: Notice,
): (Marker & { text: string })[] {
  const unread = sunsetMarkers.find(({ day, written }) => day === undefined && written.trim() !== '');
  if (unread) throw notUnderstood('sunset', quote(unread.written));
  const saying = (text: string, asTag: typeof sunsetTag, markers: Marker[]) =>
    markers.map(({ form, path }) => ({ form, path, text: form === 'tag' ? asTag(text) : text }));
  const otherDays = sunsetMarkers.filter(({ day }) => day !== sunset);
  const otherSuccessors = replacedByMarkers.filter(({ id }) => id !== replacedBy);
  return [
    ...saying(sunset, sunsetTag, otherDays),
    ...(replacedBy === undefined ? [] : saying(replacedBy, successorTag, otherSuccessors)),
  ];
}

export const isVersionLike = (value: Json | undefined): boolean =>
  typeof value === 'string' ? /^\s*(?:v?\d[\w.+-]*\s*)?$/i.test(value) : typeof (value ?? 0) === 'number';

/** A placeholder such as `${VERSION}`, a word or an object may mean something to whoever wrote it. */
export function vetVersion(old: Json | undefined): void {
  if (!isVersionLike(old))
    throw notUnderstood('version', typeof old === 'string' ? quote(old) : quoteJson(old ?? null));
}
