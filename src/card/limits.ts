import { GuardError } from '../errors.js';
import { quote } from '../text/quote.js';

export const MAX_CARD_BYTES = 8 * 1024 * 1024;
export const MAX_DEPTH = 256;

export function refuseOversize(path: string, bytes: number): void {
  if (bytes > MAX_CARD_BYTES) throw new GuardError(`${quote(path)} is larger than the limit of 8 MiB`);
}

export function refuseDepth(path: string, depth: number): void {
  if (depth > MAX_DEPTH) throw new GuardError(`${quote(path)} is nested deeper than the limit of ${MAX_DEPTH} levels`);
}
