/** We could not check. The message is for the user: it names the file, the place and the cause. */
export class GuardError extends Error {
  override name = 'GuardError';

  constructor(
    message: string,
    /** What the user's own command printed, as a span. It may hold secrets, so only a log may show it. */
    readonly printed?: string,
  ) {
    super(message);
  }
}

/** The cause lies at one line of a file. */
export class FileError extends GuardError {
  constructor(
    message: string,
    readonly place: { path: string; line: number },
  ) {
    super(message);
  }
}

/** A server answered, and not with what was asked for. */
export class StatusError extends GuardError {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** A limit that is met where the card's path is not known. */
export class PastLimit extends GuardError {
  constructor(readonly excess: string) {
    super(`The card has ${excess}`);
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The message, with what a failed command printed. */
export const messageForLog = (error: unknown): string =>
  error instanceof GuardError && error.printed
    ? `${error.message}. The command said ${error.printed}`
    : messageOf(error);
