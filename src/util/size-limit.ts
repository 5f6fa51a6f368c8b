import { GuardError } from './errors.js';
import { quote } from './quote.js';

/** The most that is read of any file or reply. */
export const MAX_FILE_BYTES = 8 * 1024 * 1024;

export function refuseOversize(path: string, bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new GuardError(`${quote(path)} is larger than the limit of 8 MiB`);
}
