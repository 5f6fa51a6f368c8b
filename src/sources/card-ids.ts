import { redact } from '../core/card/secrets.js';
import type { Json } from '../util/json.js';

/** A card goes by `path#name`, and by its line where that name is unread, is an earlier card's, or holds a secret. */
export function idsOf(cards: { path: string; line: number; name: Json | undefined }[]): string[] {
  const taken = new Set<string>();
  return cards.map(({ path, line, name }) => {
    const id = typeof name === 'string' && name && redact(name) === name ? `${path}#${name}` : undefined;
    if (!id || taken.has(id)) return `${path}#${line}`;
    taken.add(id);
    return id;
  });
}
