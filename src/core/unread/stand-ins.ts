// Fills the gaps that would otherwise change what the rest of a card means.
import { isObject, type Json, type Path, valueAt } from '../../util/json.js';
import type { LoadedCard } from '../card/loaded.js';
import type { UnreadPart } from '../card/source-map.js';
import { UNREAD_PIECE } from '../card/template.js';
import { isSdkDefault, maskedExpression, ownPath } from './parts.js';

const isUrl = (path: Path): boolean => /^(?:url|wellKnown|well_known)$|Url$/.test(String(path.at(-1)));

/** An address as a template: `http://{…}/a2a`, or `{settings.url}`. */
function template(part: UnreadPart): string {
  if (part.fixed?.some(Boolean)) return part.fixed.join(UNREAD_PIECE);
  const name = maskedExpression(part).match(/[\w.]+/g) ?? ['…'];
  return `{${name.join(' ').slice(0, 60)}}`;
}

function standIn(part: UnreadPart): Json | undefined {
  if (isUrl(part.path)) return template(part);
  const [key, ...inner] = ownPath(part.path);
  // Its presence is what makes a card one of A2A 1.0.
  if (key === 'supportedInterfaces' && inner.length === 0) return [];
  // Without the name whose scopes are unread, a requirement would let anyone in.
  if (key === 'security' && inner.length === 2) return [];
  return key === 'securityRequirements' && inner.length === 3 ? {} : undefined;
}

/** Done before the card is loaded, so that a secret in an address's fixed parts is found and masked like any other. */
export function withStandIns(card: LoadedCard): LoadedCard {
  if (!card.map?.unread.length) return card;
  const document = JSON.parse(card.text) as Json;
  for (const part of card.map.unread) {
    const [holder, key] = [valueAt(document, part.path.slice(0, -1)), String(part.path.at(-1))];
    const value = isSdkDefault(part) ? undefined : standIn(part);
    if (value !== undefined && isObject(holder) && !Object.hasOwn(holder, key))
      Object.defineProperty(holder, key, { value, enumerable: true });
  }
  return { ...card, text: JSON.stringify(document) };
}
