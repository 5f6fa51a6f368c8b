import type { Card, Lifecycle, Marker } from '../card/model.js';

/** How markers are written: as these keys, as tags, or both. */
export interface Spelling {
  keys?: { deprecated: string; sunset: string };
  tags: boolean;
}

export const PLAIN: Spelling = { keys: { deprecated: 'deprecated', sunset: 'sunset' }, tags: false };

/** The key of the skill or card that holds a marker. A sunset may be the `date` of an object. */
export const keyOf = ({ path }: Marker): string => String(path.at(path.at(-1) === 'date' ? -2 : -1));

const keyAmong = (markers: Marker[]): string | undefined => markers.filter(({ form }) => form === 'key').map(keyOf)[0];

/** The spelling of a skill's or a card's own markers. One of a pair implies the other. */
export function spellingOf({ deprecatedMarkers, sunsetMarkers }: Lifecycle): Spelling | undefined {
  const [deprecated, sunset] = [keyAmong(deprecatedMarkers), keyAmong(sunsetMarkers)];
  const tags = [...deprecatedMarkers, ...sunsetMarkers].some(({ form }) => form === 'tag');
  const either = deprecated ?? sunset;
  if (either === undefined) return tags ? { tags } : undefined;
  const prefix = either.startsWith('x-') ? 'x-' : '';
  return { keys: { deprecated: deprecated ?? `${prefix}deprecated`, sunset: sunset ?? `${prefix}sunset` }, tags };
}

/** The spelling that a card already uses. A whole deprecation shows it better than a lone `"deprecated": false`. */
export function habitOf(card: Card): Spelling | undefined {
  const lifecycles = [...card.skills.values(), card].map(({ lifecycle }) => lifecycle);
  const model = lifecycles.find(({ deprecated, sunset }) => deprecated && sunset) ?? lifecycles.find(spellingOf);
  return model && spellingOf(model);
}
