import { secondsIn, TIMEOUT_RANGE } from '../io/http/seconds.js';
import { UsageError } from './command.js';

export function timeoutFrom(text: string | undefined, option = 'timeout'): number | undefined {
  const seconds = text === undefined ? undefined : secondsIn(text);
  if (text !== undefined && seconds === undefined) throw new UsageError(`\`--${option}\` is ${TIMEOUT_RANGE}`);
  return seconds;
}
