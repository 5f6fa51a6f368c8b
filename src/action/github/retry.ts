// Octokit's retry plugin repeats a POST blindly and its throttling plugin spaces every write by seconds.
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../util/errors.js';
import { type Json, valueAt } from '../../util/json.js';

const TRIES = 4;
const FIRST_PAUSE_MS = 500;
/** It grows fourfold, so that the last try comes most of a minute after the first. */
const TOO_SOON_PAUSE_MS = 2000;
/** Over the whole run, since a comment is not worth holding up the verdict for. */
const PATIENCE_MS = { faults: 20_000, rateLimits: 65_000 };

interface RequestFailure {
  status?: number;
  response?: { headers: Record<string, string | undefined>; data?: Json };
}

/** Octokit gives a lost connection the status 500. */
export const statusOf = (error: unknown): number | undefined => (error as RequestFailure).status;

/** GitHub answers 422 both to an invalid review comment and to one that comes too soon. Only this code differs. */
function cameTooSoon({ status, response }: RequestFailure): boolean {
  const errors = valueAt(response?.data ?? null, ['errors']);
  return status === 422 && Array.isArray(errors) && errors.some((entry) => valueAt(entry, ['code']) === 'abuse');
}

/** How long GitHub wants us to wait, if this is a rate limit. Those answer 429, or 403 as a refusal does. */
export function rateLimitWait(error: unknown, tries = 1): number | undefined {
  const { status, response } = error as RequestFailure;
  const tooSoon = cameTooSoon(error as RequestFailure);
  if (status !== 403 && status !== 429 && !tooSoon) return undefined;
  const headers = response?.headers ?? {};
  const retryAfter = Number(headers['retry-after']);
  if (retryAfter >= 0) return retryAfter * 1000;
  const reset = Number(headers['x-ratelimit-reset']);
  if (headers['x-ratelimit-remaining'] === '0' && reset >= 0) return Math.max(reset * 1000 - Date.now(), 1000);
  if (tooSoon) return TOO_SOON_PAUSE_MS * 4 ** (tries - 1);
  return status === 429 || /rate limit/i.test(messageOf(error)) ? 60_000 : undefined;
}

export type Retry = <T>(attempt: (isRepeat: boolean) => Promise<T>) => Promise<T>;

/** Repeats an attempt after a server fault or a rate limit. All that goes through one `Retry` shares its patience. */
export function createRetry(): Retry {
  const patience = { ...PATIENCE_MS };
  const abandoned = new Set<unknown>();
  return async (attempt) => {
    for (let tries = 1; ; tries++) {
      const start = Date.now();
      try {
        return await attempt(tries > 1);
      } catch (error) {
        const limited = rateLimitWait(error, tries);
        const passing = limited !== undefined || (statusOf(error) ?? 0) >= 500;
        // An attempt may hold requests that have had their own tries.
        if (!passing || abandoned.has(error)) throw error;
        const pause = limited ?? FIRST_PAUSE_MS * 2 ** (tries - 1);
        const kind = limited === undefined ? 'faults' : 'rateLimits';
        patience[kind] -= kind === 'faults' ? pause + Date.now() - start : pause;
        if (tries === TRIES || patience[kind] < 0) {
          abandoned.add(error);
          throw error;
        }
        await sleep(pause);
      }
    }
  };
}
