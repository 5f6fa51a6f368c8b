import type { Get } from '../../io/http/get.js';
import { cardUrls, isServed, look, type Miss, type Served } from './locate.js';

/** The server is in trouble, so what it has under another name may be stale. */
const isOutage = ({ status }: Miss): boolean => status === undefined || status === 429 || status >= 500;

/** The first card among the places that `probe` looks in, asked one at a time, or why each has none. */
export async function findCard(given: URL, get: Get): Promise<Served | Miss[]> {
  const wellKnown = cardUrls(given);
  const misses: Miss[] = [];
  for (const url of wellKnown.length > 1 && given.pathname !== '/' ? [...wellKnown, given] : wellKnown) {
    const outcome = await look(url, get);
    if (isServed(outcome)) return outcome;
    misses.push(outcome);
    if (isOutage(outcome)) break;
  }
  return misses;
}
