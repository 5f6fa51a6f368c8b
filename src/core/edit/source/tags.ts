// Deprecates skills in source with tags, since SDKs drop other markers.

import { type Path, valueAt } from '../../../util/json.js';
import { quote } from '../../../util/quote.js';
import type { LoadedCard } from '../../card/loaded.js';
import { retirementOf } from '../../card/marked-parts.js';
import type { Card, Skill } from '../../card/model.js';
import { corrections, type Notice, successorTag, sunsetTag } from '../corrections.js';
import { type Edit, Refusal } from '../edits.js';
import { appendStrings } from './append.js';
import { literalAt, markOf, placeIn, replaceString, type WrittenLiteral } from './literal.js';
import { newListAfter } from './new-list.js';

/** A card in code or YAML, as it is written and as what it means. */
export interface MappedCard {
  loaded: LoadedCard;
  card: Card;
}

/** What an edit is meant to do to the card: a value becomes a text, or a list gains tags. */
export type Effect = { path: Path; text: string } | { path: Path; tags: string[] };

export interface LiteralEdit {
  /** Absent when the card itself is to stay as it is. */
  effect?: Effect;
  literal: WrittenLiteral;
  edits: Edit[];
}

export function rewriteText({ loaded, card }: MappedCard, path: Path, what: string, text: string): LiteralEdit {
  const literal = literalAt(loaded, path);
  const old = valueAt(card.document, path);
  if (!literal || (typeof old !== 'string' && typeof old !== 'number')) {
    throw new Refusal(`${what} is not written as a literal, at ${placeIn(loaded, path)}`);
  }
  return { effect: { path, text }, literal, edits: [replaceString(literal, String(old), text)] };
}

/** What is unread of the skill may hold tags already. */
function lacksTags({ loaded, card }: MappedCard, path: Path): boolean {
  const unread = loaded.map?.unread.some(
    (part) => part.path.length > 1 && part.path.every((key, at) => key === path[at]),
  );
  const tags = valueAt(card.document, path) ?? [];
  return !unread && Array.isArray(tags) && tags.length === 0;
}

function addTags(source: MappedCard, skill: Skill, tags: string[]): LiteralEdit {
  const { loaded } = source;
  const path = [...skill.path, 'tags'];
  const effect = { path, tags };
  const [literal, id] = [literalAt(loaded, path), literalAt(loaded, skill.idPath ?? path)];
  if (literal) {
    const usualMark = id?.file === literal.file ? markOf(id.text) : undefined;
    return { effect, literal, edits: appendStrings(literal, tags, usualMark) };
  }
  const edit = id && lacksTags(source, path) && newListAfter(id, tags);
  if (!edit) throw new Refusal(`Skill ${quote(skill.id)} has no literal list of tags, at ${placeIn(loaded, path)}`);
  return { effect, literal: { ...id, start: edit.offset, text: '' }, edits: [edit] };
}

const isSkill = (holder: Skill | Card): holder is Skill => 'path' in holder;

/** A marker that already says so is left as it is. */
export function tagEdits(source: MappedCard, holder: Skill | Card, marking: Notice): LiteralEdit[] {
  const { sunset, replacedBy } = marking;
  const { deprecated, deprecatedMarkers, sunsetMarkers, replacedByMarkers } = holder.lifecycle;
  const off = deprecatedMarkers.find(({ on }) => !on);
  if (off) throw new Refusal(`It is marked as not deprecated, at ${placeIn(source.loaded, off.path)}`);
  const edits = corrections(holder.lifecycle, marking).map(({ path, text }) =>
    rewriteText(source, path, 'Its marker', text),
  );
  const tags = [
    deprecated ? [] : 'deprecated',
    sunsetMarkers.length > 0 ? [] : sunsetTag(sunset),
    replacedBy === undefined || replacedByMarkers.length > 0 ? [] : successorTag(replacedBy),
  ].flat();
  if (tags.length === 0) return edits;
  if (isSkill(holder)) return [...edits, addTags(source, holder, tags)];
  throw new Refusal(`The card's own markers are not whole, at ${placeIn(source.loaded, [])}`);
}

/** A card in code has no markers of its own, so it retires when all its skills do. */
export function retireAgent(source: MappedCard, marking: Notice): LiteralEdit[] {
  const { loaded, card } = source;
  if (card.lifecycle.sunsetMarkers.length > 0) return tagEdits(source, card, marking);
  const unread = loaded.map?.unread.find(({ path }) => path[0] === card.skillsPath[0] && path.length <= 2);
  if (unread || card.skills.size === 0) {
    const place = placeIn(loaded, unread?.path ?? card.skillsPath);
    throw new Refusal(`${unread ? 'Not all of its skills can be read' : 'It has no skill to tag'}, at ${place}`);
  }
  const skills = [...card.skills.values()];
  const undated = skills.filter(({ lifecycle }) => !(lifecycle.deprecated && lifecycle.sunset));
  // Once all have a day, the last is the agent's, and that is what is being moved. Earlier ones stay.
  const last = retirementOf(card).sunset?.value;
  const moving = skills.filter(
    ({ lifecycle: { sunset } }) => sunset && (sunset.value === last || sunset.value > marking.sunset),
  );
  return (undated.length > 0 ? undated : moving).flatMap((skill) => tagEdits(source, skill, marking));
}
