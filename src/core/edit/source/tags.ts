// Deprecates skills in source with tags, since SDKs drop other markers.

import { type Path, valueAt } from '../../../util/json.js';
import { quote } from '../../../util/quote.js';
import type { LoadedCard } from '../../card/loaded.js';
import type { Card, Skill } from '../../card/model.js';
import { type Edit, Refusal } from '../edits.js';
import { appendStrings } from './append.js';
import { literalAt, markOf, placeIn, replaceString, type WrittenLiteral } from './literal.js';

/** A card in code or YAML, as it is written and as what it means. */
export interface MappedCard {
  loaded: LoadedCard;
  card: Card;
}

/** The edits of the literal that the value at `path` is written as. */
export interface LiteralEdit {
  path: Path;
  literal: WrittenLiteral;
  edits: Edit[];
}

export interface SourceMarking {
  sunset: string;
  replacedBy?: string;
}

export function rewriteText({ loaded, card }: MappedCard, path: Path, what: string, text: string): LiteralEdit {
  const literal = literalAt(loaded, path);
  const old = valueAt(card.document, path);
  if (!literal || (typeof old !== 'string' && typeof old !== 'number')) {
    throw new Refusal(`${what} is not written as a literal, at ${placeIn(loaded, path)}`);
  }
  return { path, literal, edits: [replaceString(literal, String(old), text)] };
}

function addTags({ loaded }: MappedCard, skill: Skill, tags: string[]): LiteralEdit {
  const path = [...skill.path, 'tags'];
  const literal = literalAt(loaded, path);
  if (!literal) throw new Refusal(`Skill ${quote(skill.id)} has no literal list of tags, at ${placeIn(loaded, path)}`);
  const id = literalAt(loaded, skill.idPath ?? path);
  const usualMark = id?.file === literal.file ? markOf(id.text) : undefined;
  return { path, literal, edits: appendStrings(literal, tags, usualMark) };
}

const isSkill = (holder: Skill | Card): holder is Skill => 'path' in holder;

/** A marker that already says so is left as it is. */
export function tagEdits(source: MappedCard, holder: Skill | Card, marking: SourceMarking): LiteralEdit[] {
  const { sunset, replacedBy } = marking;
  const { deprecated, deprecatedMarkers, sunsetMarkers } = holder.lifecycle;
  const off = deprecatedMarkers.find(({ on }) => !on);
  if (off) throw new Refusal(`It is marked as not deprecated, at ${placeIn(source.loaded, off.path)}`);
  const edits = sunsetMarkers
    .filter(({ day }) => day !== sunset)
    .map(({ form, path }) => rewriteText(source, path, 'Its sunset', form === 'tag' ? `sunset:${sunset}` : sunset));
  const tags = [
    deprecated ? [] : 'deprecated',
    sunsetMarkers.length > 0 ? [] : `sunset:${sunset}`,
    replacedBy === undefined ? [] : `replaced-by:${replacedBy}`,
  ].flat();
  if (tags.length === 0) return edits;
  if (isSkill(holder)) return [...edits, addTags(source, holder, tags)];
  throw new Refusal(`The card's own markers are not whole, at ${placeIn(source.loaded, [])}`);
}

/** A card in code has no markers of its own, so it retires when all its skills do. */
export function retireAgent(source: MappedCard, marking: SourceMarking): LiteralEdit[] {
  const { loaded, card } = source;
  if (card.lifecycle.sunsetMarkers.length > 0) return tagEdits(source, card, marking);
  const unread = loaded.map?.unread.find(({ path }) => path[0] === card.skillsPath[0] && path.length <= 2);
  if (unread || card.skills.size === 0) {
    const place = placeIn(loaded, unread?.path ?? card.skillsPath);
    throw new Refusal(`${unread ? 'Not all of its skills can be read' : 'It has no skill to tag'}, at ${place}`);
  }
  const skills = [...card.skills.values()];
  // A skill that already has a day keeps it, unless all have one, and so the agent's day is being moved.
  const undated = skills.filter(({ lifecycle }) => !(lifecycle.deprecated && lifecycle.sunset));
  return (undated.length > 0 ? undated : skills).flatMap((skill) => tagEdits(source, skill, marking));
}
