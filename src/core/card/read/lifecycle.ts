import { readDay } from '../../../util/dates.js';
import type { Json, JsonObject } from '../../../util/json.js';
import { refuseCrowded } from '../limits.js';
import type { Lifecycle, Located, Marker } from '../model.js';
import { asFlag, asList, asObject, asText, type FieldReader, type Fields } from './fields.js';

const DEPRECATED_KEYS = ['deprecated', 'x-deprecated'];
const SUNSET_KEYS = ['sunset', 'x-sunset', 'sunsetDate', 'sunset_date'];
const REPLACED_BY_KEYS = ['replacedBy', 'replaced_by', 'x-replaced-by'];
const MARKER_KEYS = new Set([...DEPRECATED_KEYS, ...SUNSET_KEYS, ...REPLACED_BY_KEYS]);
const MARKER_TAG = /^(?:deprecated$|sunset ?:(?<sunset>.*)|replaced[-_ ]?by ?:(?<successor>.+))/is;

/** Shared, since most parts of a card have no marker. */
export const UNMARKED: Lifecycle = {
  deprecated: false,
  deprecatedMarkers: [],
  sunsetMarkers: [],
  replacedByMarkers: [],
};

const asDated: FieldReader<JsonObject> = (value, path) => {
  const object = asObject(value, path);
  return asText(object?.date ?? null, path) === undefined ? undefined : object;
};

const isPlainTag = (tag: Json): boolean => typeof tag === 'string' && !MARKER_TAG.test(tag.trim());

/** Most lists of tags hold no marker, and need not be read entry by entry. */
const asPlainTags: FieldReader<Json> = (value, path) => {
  if (!Array.isArray(value)) return undefined;
  refuseCrowded(path, value.length);
  return value.every(isPlainTag) ? value : undefined;
};

/** A date, or an object with a `date`, whose other fields stay among the details. */
function takeSunset(fields: Fields, key: string): Located<string> | undefined {
  const dated = fields.takeKey(key, asDated);
  if (!dated) return fields.takeKey(key, (value, path) => asText(value, path) ?? JSON.stringify(value));
  const inner = fields.child(dated.value, dated.path);
  const date = inner.takeKey('date', asText);
  fields.absorb(key, inner);
  return date;
}

/** Reads the markers of a card or a part of it, and leaves its other tags among the details. */
export function readLifecycle(fields: Fields, { ofSkill = false } = {}): Lifecycle {
  if (!fields.hasAny(MARKER_KEYS)) {
    fields.keep('tags', fields.takeKey('tags', asPlainTags));
    if (!fields.has('tags')) return UNMARKED;
  }
  const deprecatedMarkers: Lifecycle['deprecatedMarkers'] = [];
  const sunsetMarkers: Lifecycle['sunsetMarkers'] = [];
  const replacedByMarkers: Lifecycle['replacedByMarkers'] = [];
  const addSunset = (form: Marker['form'], { value, path }: Located<string>): void => {
    sunsetMarkers.push({ form, path, written: value, ...readDay(value) });
  };

  for (const key of DEPRECATED_KEYS) {
    const found = fields.takeKey(key, asFlag);
    if (found) deprecatedMarkers.push({ form: 'key', path: found.path, on: found.value });
  }
  for (const key of SUNSET_KEYS) {
    const found = takeSunset(fields, key);
    if (found) addSunset('key', found);
  }
  for (const key of ofSkill ? REPLACED_BY_KEYS : []) {
    const found = fields.takeKey(key, asText);
    if (found?.value) replacedByMarkers.push({ form: 'key', path: found.path, id: found.value });
  }

  const tags = fields.take('tags', asList);
  const otherTags = tags?.value.filter(({ value, path }) => {
    const marker = typeof value === 'string' ? MARKER_TAG.exec(value.trim()) : null;
    const { sunset, successor } = marker?.groups ?? {};
    if (!marker || (successor !== undefined && !ofSkill)) return true;
    if (sunset !== undefined) addSunset('tag', { value: sunset.trim(), path });
    else if (successor !== undefined) replacedByMarkers.push({ form: 'tag', path, id: successor.trim() });
    else deprecatedMarkers.push({ form: 'tag', path, on: true });
    return false;
  });
  if (tags && otherTags) fields.keep('tags', { value: otherTags.map((tag) => tag.value), path: tags.path });
  if (deprecatedMarkers.length + sunsetMarkers.length + replacedByMarkers.length === 0) return UNMARKED;

  let sunset: Lifecycle['sunset'];
  for (const { day, path } of sunsetMarkers) if (day && day > (sunset?.value ?? '')) sunset = { value: day, path };
  const [successor] = replacedByMarkers;
  return {
    deprecated: deprecatedMarkers.some(({ on }) => on),
    sunset,
    replacedBy: successor && { value: successor.id, path: successor.path },
    deprecatedMarkers,
    sunsetMarkers,
    replacedByMarkers,
  };
}
