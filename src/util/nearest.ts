import { distance } from 'fastest-levenshtein';
import { quote } from './quote.js';

/** The candidate that `word` is most likely a slip for, if any is close. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const wanted = word.toLowerCase();
  let best: string | undefined;
  let bestDistance = Math.min(Math.max(1, Math.floor(word.length / 3)), 6) + 1;
  for (const candidate of candidates) {
    if (word.length > 200 || Math.abs(candidate.length - word.length) >= bestDistance) continue;
    const apart = distance(wanted, candidate.toLowerCase());
    if (apart < bestDistance) [best, bestDistance] = [candidate, apart];
  }
  return best;
}

/** ". Did you mean `x`?", or nothing when no candidate is close. */
export function didYouMean(word: string, candidates: readonly string[]): string {
  const meant = nearest(word, candidates) ?? candidates.find((name) => word.length > 2 && name.startsWith(word));
  return meant === undefined ? '' : `. Did you mean ${quote(meant)}?`;
}
