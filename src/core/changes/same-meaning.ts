import { loadRevisions } from '../card/load.js';
import { compare, findChanges } from './index.js';

/** Whether two texts are one card: the same version, and no change between them. */
export function sameMeaning(a: string, b: string): boolean {
  if (a === b) return true;
  const [first, second] = loadRevisions([a, b].map((text) => ({ path: 'card', text }))).map(
    (revision) => revision?.card,
  );
  if (!first || !second || first.version?.value !== second.version?.value) return false;
  return findChanges(compare(first, second, '')).length === 0;
}
