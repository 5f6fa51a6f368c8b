import { readDay } from '../../../util/dates.js';
import type { Lifecycle, Located, Marker } from '../model.js';
import { asFlag, asList, asText, type Fields } from './fields.js';

const DEPRECATED_KEYS = ['deprecated', 'x-deprecated'];
const SUNSET_KEYS = ['sunset', 'x-sunset', 'sunsetDate', 'sunset_date'];

/** Reads the markers of a skill or a card, and leaves its other tags among the details. */
export function readLifecycle(fields: Fields): Lifecycle {
  const deprecatedMarkers: Lifecycle['deprecatedMarkers'] = [];
  const sunsetMarkers: Lifecycle['sunsetMarkers'] = [];
  const addSunset = (form: Marker['form'], { value, path }: Located<string>): void => {
    sunsetMarkers.push({ form, path, written: value, ...readDay(value) });
  };

  for (const key of DEPRECATED_KEYS) {
    const found = fields.takeKey(key, asFlag);
    if (found) deprecatedMarkers.push({ form: 'key', path: found.path, on: found.value });
  }
  for (const key of SUNSET_KEYS) {
    const found = fields.takeKey(key, (value, path) => asText(value, path) ?? JSON.stringify(value));
    if (found) addSunset('key', found);
  }

  const tags = fields.take('tags', asList);
  const otherTags = tags?.value.filter(({ value, path }) => {
    const marker = typeof value === 'string' ? /^(?:deprecated$|sunset ?:(.*))/is.exec(value.trim()) : null;
    if (marker?.[1] !== undefined) addSunset('tag', { value: marker[1].trim(), path });
    else if (marker) deprecatedMarkers.push({ form: 'tag', path, on: true });
    return !marker;
  });
  if (tags && otherTags) fields.keep('tags', { value: otherTags.map((tag) => tag.value), path: tags.path });

  let sunset: Lifecycle['sunset'];
  for (const { day, path } of sunsetMarkers) if (day && day > (sunset?.value ?? '')) sunset = { value: day, path };
  return { deprecated: deprecatedMarkers.some(({ on }) => on), sunset, deprecatedMarkers, sunsetMarkers };
}
