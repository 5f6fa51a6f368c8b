const MAX_TIMEOUT_SECONDS = 600;

export const TIMEOUT_RANGE = `a number of seconds, above 0 and at most ${MAX_TIMEOUT_SECONDS}`;

/** The timeout that a user wrote, if it is in range. */
export function secondsIn(text: string): number | undefined {
  const seconds = Number(text);
  return seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS ? seconds : undefined;
}
