import { GuardError, PastLimit } from '../../util/errors.js';
import type { Path } from '../../util/json.js';
import { quote } from '../../util/quote.js';

export const MAX_DEPTH = 256;

/** Keeps the model within memory. */
const MAX_ENTRIES = 100_000;
/** A scheme or a requirement costs several times what a skill does. */
const MAX_AUTHENTICATION_ENTRIES = 20_000;

/** For the lists and objects that are read entry by entry, which schemas and vendors' values are not. */
export function refuseCrowded(path: Path, entries: number): void {
  if (entries <= MAX_AUTHENTICATION_ENTRIES) return;
  const limit = /^(?:security|auth)/.test(String(path[0])) ? MAX_AUTHENTICATION_ENTRIES : MAX_ENTRIES;
  if (entries <= limit) return;
  const place = path.length > 0 ? `in ${quote(path.join('.'))}` : 'at its top level';
  throw new PastLimit(`more than the limit of ${limit / 1000},000 entries ${place}`);
}

export function refuseDepth(path: string, depth: number): void {
  if (depth > MAX_DEPTH) throw new GuardError(`${quote(path)} is nested deeper than the limit of ${MAX_DEPTH} levels`);
}
