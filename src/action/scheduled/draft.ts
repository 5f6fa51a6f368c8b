// What the issue should say. Its marker lists the items that have been told, which is all that a run remembers.
import { digest } from '../comment/identity.js';
import { markerWords, withMarker } from '../comment/marker.js';
import { MAX_COMMENT_BYTES } from '../comment/sticky.js';
import type { AgendaItem, AgendaPlace } from './agenda.js';
import { issueText } from './markdown.js';

const KIND = 'issue';
/** They take under half of the issue. Past this many items, the rest share one key. */
const MOST_KEYS = 2000;

export interface IssueDraft {
  body: string;
  /** How many items it stands for, with those of places that could not be checked. */
  count: number;
  news: { place: string; item: AgendaItem }[];
  /** It lists the same items as the earlier body, if perhaps in other words. */
  sameItems: boolean;
}

const placeKey = (place: string): string => digest(place).slice(0, 6);
const itemKey = (place: string, { identity }: AgendaItem): string => placeKey(place) + digest(identity).slice(0, 8);

export function isIssueOf(scope: string, body?: string | null): boolean {
  const [kind, itsScope] = markerWords(body ?? '');
  return kind === KIND && itsScope === scope;
}

export function draftIssue(scope: string, agenda: AgendaPlace[], earlier = ''): IssueDraft {
  const told = new Set(markerWords(earlier).slice(2));
  const listed = agenda.flatMap(({ place, items }) =>
    items.map((item) => ({ place, item, key: itemKey(place, item) })),
  );
  const restKey = digest(listed.slice(MOST_KEYS).map(({ key }) => key));
  const keyed = listed.map((entry, index) => (index < MOST_KEYS ? entry : { ...entry, key: restKey }));
  const unchecked = agenda.flatMap(({ place, error }) => (error ? placeKey(place) : []));
  const standing = [...told].filter((key) => unchecked.some((start) => key.startsWith(start)));

  const keys = [...new Set([...keyed.map(({ key }) => key), ...standing])].slice(0, MOST_KEYS + 1).sort();
  const words = [KIND, scope, ...keys];
  const text = issueText(keys.length > 0 ? agenda : [], earlier, MAX_COMMENT_BYTES - words.join(' ').length);
  return {
    body: withMarker(text, words),
    count: keys.length,
    news: keyed.filter(({ key }) => !told.has(key)),
    sameItems: keys.length === told.size && keys.every((key) => told.has(key)),
  };
}
