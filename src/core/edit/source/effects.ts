// Whether a card, read again after edits of its source, changed only as it was meant to.

import { isObject, type Json, type Path, sameJson, valueAt } from '../../../util/json.js';
import type { LoadedCard } from '../../card/loaded.js';
import type { Effect } from './tags.js';

function put(document: Json, path: Path, value: Json): void {
  const holder = valueAt(document, path.slice(0, -1));
  if (isObject(holder) || Array.isArray(holder)) Object.assign(holder, { [String(path.at(-1))]: value });
}

/** Code may add more tags after the literal's, so their order says nothing. */
function withTags(document: Json, path: Path, more: string[]): void {
  const tags = valueAt(document, path);
  put(document, path, [...(Array.isArray(tags) ? tags : []), ...more].sort());
}

const unreadOf = ({ map }: LoadedCard): string =>
  JSON.stringify(map?.unread.map(({ path, expression, fixed }) => [path, expression, fixed]));

export function changedOnlyBy(effects: readonly Effect[], before: LoadedCard, after: LoadedCard): boolean {
  if (unreadOf(before) !== unreadOf(after)) return false;
  if (effects.length === 0 || !before.map || !after.map) return before.text === after.text;
  const [wanted, found] = [before, after].map(({ text }): Json => JSON.parse(text)) as [Json, Json];
  for (const effect of effects) if ('text' in effect) put(wanted, effect.path, effect.text);
  for (const effect of effects) {
    if (!('tags' in effect)) continue;
    withTags(wanted, effect.path, effect.tags);
    withTags(found, effect.path, []);
  }
  return sameJson(wanted, found);
}
