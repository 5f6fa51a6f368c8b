// Fills the gaps that would otherwise change what the rest of a card means.

import { isObject, type Json, type Path, toPointer, valueAt } from '../../util/json.js';
import type { LoadedCard } from '../card/loaded.js';
import { fingerprint } from '../card/mask.js';
import type { UnreadPart } from '../card/source-map.js';
import { UNREAD_PIECE } from '../card/template.js';
import { isEndpointUrl } from './endpoints.js';
import { isSdkDefault, ownPath } from './parts.js';

const isUrl = (path: Path): boolean => /^(?:url|wellKnown|well_known)$|Url$/.test(String(path.at(-1)));

const isWhollyUnread = (part: UnreadPart): boolean => isUrl(part.path) && !part.fixed?.some(Boolean);

/** An address as a template: `http://{…}/a2a`. Several with no fixed part are told apart by a digest of their expressions. */
function template(part: UnreadPart, isOneOfSeveral: boolean): string {
  // JavaScript's `url.protocol` holds the colon.
  const pieces = part.fixed?.map((piece, index) => (index === 1 && piece.startsWith('//') ? `:${piece}` : piece));
  if (pieces && !isWhollyUnread(part)) return pieces.join(UNREAD_PIECE);
  return isOneOfSeveral ? `{… ${fingerprint(part.expression)}}` : UNREAD_PIECE;
}

function standIn(part: UnreadPart): Json | undefined {
  const [key, ...inner] = ownPath(part.path);
  // Its presence is what makes a card one of A2A 1.0.
  if (key === 'supportedInterfaces' && inner.length === 0) return [];
  // Without the name whose scopes are unread, a requirement would let anyone in.
  if (key === 'security' && inner.length === 2) return [];
  return key === 'securityRequirements' && inner.length === 3 ? {} : undefined;
}

/**
 * Done before the card is loaded, so that a secret in an address's fixed parts is found and masked like any other.
 * Each unread part also gets its origin.
 */
export function withStandIns(card: LoadedCard): LoadedCard {
  if (!card.map?.unread.length) return card;
  const document = JSON.parse(card.text) as Json;
  const parts = card.map.unread.filter((part) => !isSdkDefault(part));
  const addresses = new Set(
    parts.flatMap((part) => (isWhollyUnread(part) && isEndpointUrl(part.path) ? part.expression : [])),
  );
  for (const part of parts) {
    const [holder, key] = [valueAt(document, part.path.slice(0, -1)), String(part.path.at(-1))];
    const value = isUrl(part.path) ? template(part, addresses.size > 1) : standIn(part);
    if (value !== undefined && isObject(holder) && !Object.hasOwn(holder, key))
      Object.defineProperty(holder, key, { value, enumerable: true });
  }
  const origins = new Map([...parts.map(({ path, at }) => [toPointer(path), at] as const), ...card.map.origins]);
  return { ...card, text: JSON.stringify(document), map: { ...card.map, origins } };
}
