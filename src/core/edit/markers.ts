import type { Node } from 'jsonc-parser';
import { quote } from '../../util/quote.js';
import type { Card, Lifecycle, Marker, Skill } from '../card/model.js';
import { corrections, type Notice, notUnderstood, successorTag, sunsetTag } from './corrections.js';
import { type Edit, Refusal } from './edits.js';
import { type JsonText, replace } from './json-text.js';
import { keyOf, type Spelling, spellingOf } from './spelling.js';

/** A card as text and as what it means. */
export interface CardText {
  json: JsonText;
  card: Card;
}

export interface Marking extends Notice {
  /** For a skill or card with no marker of its own to go by. */
  spelling: Spelling;
  /** Write the tags, whatever else is there. */
  tags?: boolean;
}

const toJson = (text: string): string => JSON.stringify(text);

const successorKey = ({ sunset }: { sunset: string }): string =>
  sunset.startsWith('x-') ? 'x-replaced-by' : sunset.includes('_') ? 'replaced_by' : 'replacedBy';

/** The markers to add: keys with their JSON texts, and tags. */
function missingMarkers(lifecycle: Lifecycle, marking: Marking): { keys: Map<string, string>; tags: string[] } {
  const own = spellingOf(lifecycle);
  const { keys: names, tags: tagged } = own ?? (marking.tags ? { tags: true } : marking.spelling);
  const lacks = (markers: Marker[], form: Marker['form']): boolean =>
    marking.tags && form === 'tag'
      ? !markers.some((marker) => marker.form === form)
      : markers.length === 0 && (form === 'tag' ? tagged : names !== undefined);
  const keys = new Map<string, string>();
  if (names && lacks(lifecycle.deprecatedMarkers, 'key')) keys.set(names.deprecated, 'true');
  if (names && lacks(lifecycle.sunsetMarkers, 'key')) keys.set(names.sunset, toJson(marking.sunset));
  const { replacedBy } = marking;
  if (names && replacedBy && lacks(lifecycle.replacedByMarkers, 'key'))
    keys.set(successorKey(names), toJson(replacedBy));
  const tags = [
    lacks(lifecycle.deprecatedMarkers, 'tag') ? 'deprecated' : [],
    lacks(lifecycle.sunsetMarkers, 'tag') ? sunsetTag(marking.sunset) : [],
    replacedBy && lacks(lifecycle.replacedByMarkers, 'tag') ? successorTag(replacedBy) : [],
  ];
  return { keys, tags: tags.flat().map(toJson) };
}

function correctMarkers(json: JsonText, lifecycle: Lifecycle, notice: Notice): Edit[] {
  const rewrite = ({ path }: Marker, value: string): Edit => replace(json.at(path) as Node, value);
  return [
    ...lifecycle.deprecatedMarkers.filter(({ on }) => !on).map((marker) => rewrite(marker, 'true')),
    ...corrections(lifecycle, notice).map((marker) => rewrite(marker, toJson(marker.text))),
  ];
}

const list = (json: JsonText, entries: string[]): string => `[${entries.join(json.comma)}]`;

/** A bare string has no room for markers. Its text fills each field that the dialect requires of an object. */
function spellOut({ json, card }: CardText, node: Node, keys: Map<string, string>, tags: string[]): Edit {
  const keyed = node.parent?.type === 'property';
  if (node.type !== 'string' || node.parent?.parent === json.root) {
    throw new Refusal('It is not an object in a list of skills, so it has no room for markers');
  }
  const brief = keyed || card.dialect === 'a2a-0.1' || card.dialect === 'capability-list';
  const text = json.textOf(node);
  const names = keyed ? ['description'] : brief ? ['id', 'name'] : ['id', 'name', 'description'];
  const allTags = brief ? tags : [text, ...tags];
  const fields = new Map([...names.map((name) => [name, text] as const), ...keys]);
  if (allTags.length > 0) fields.set('tags', list(json, allTags));
  const entries = Array.from(fields, ([key, value]) => json.property(key, value));
  return replace(
    node,
    `{${json.startsLine(node) ? json.block(entries, json.indentOf(node)) : entries.join(json.comma)}}`,
  );
}

/** Makes a skill, or the card itself, deprecated with this sunset. A marker that already says so is left as it is. */
export function markerEdits(source: CardText, holder: Skill | Card, marking: Marking): Edit[] {
  const { json } = source;
  const { lifecycle } = holder;
  const node = 'path' in holder ? (json.at(holder.path) as Node) : json.root;
  const { keys, tags } = missingMarkers(lifecycle, marking);
  if (node.type !== 'object') return [spellOut(source, node, keys, tags)];

  const isTaken = (key: string): boolean => !['null', '""'].includes(json.textAt([key], node) ?? 'null');
  // A key that is there and is no marker may hold advice, as in `"deprecated": "Use refund-v2"`.
  if (keys.has('deprecated') && isTaken('deprecated')) {
    keys.delete('deprecated');
    keys.set('x-deprecated', 'true');
  }
  const taken = [...keys.keys()].find(isTaken);
  if (taken) throw notUnderstood('field', quote(taken));
  let edits = correctMarkers(json, lifecycle, marking);
  const oldTags = json.at(['tags'], node);
  if (tags.length > 0 && oldTags?.children?.length && oldTags.type === 'array') {
    edits.push(json.insert(oldTags, oldTags.children.length - 1, tags));
  } else if (tags.length > 0) {
    // A lone value stands for a list of one, and may itself be the marker that was just corrected.
    const lone = oldTags && oldTags.type !== 'null' && oldTags.type !== 'array' ? oldTags : undefined;
    const corrected = edits.find(({ offset }) => offset === lone?.offset);
    edits = edits.filter((edit) => edit !== corrected);
    keys.set('tags', list(json, lone ? [corrected?.content ?? json.textOf(lone), ...tags] : tags));
  }
  const beside = [...lifecycle.sunsetMarkers, ...lifecycle.deprecatedMarkers].map(keyOf);
  return [...edits, ...json.set(node, keys, [...beside, ...('path' in holder ? ['id', 'name'] : ['version', 'name'])])];
}
