/** We could not check. The message is for the user: it names the file, the place and the cause. */
export class GuardError extends Error {
  override name = 'GuardError';
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
