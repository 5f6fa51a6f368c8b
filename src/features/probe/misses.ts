import type { RunProblem } from '../../core/report/types.js';
import { PROBE_RULES } from '../../core/rules/deployment.js';
import { runProblem } from '../../core/rules/findings.js';
import { shownUrl } from '../../io/http/address.js';
import { quote } from '../../util/quote.js';
import type { Fault } from './findings.js';
import { CURRENT_NAME, fileName, type Miss } from './locate.js';

const isServerError = ({ status = 0 }: Miss): boolean => status >= 500;

/** One well-known name has no card, though the other has. */
export function missingName(miss: Miss): Fault {
  const subject = fileName(miss.url);
  const current = subject === CURRENT_NAME;
  return {
    // An older agent never had the current name, but one that fails on it is broken for all of today's clients.
    rule: PROBE_RULES[current && isServerError(miss) ? 'card-not-served' : 'well-known-not-served'],
    subject,
    message: `Clients ${current ? 'of A2A 0.3 and later' : 'older than A2A 0.3'} find no card: ${miss.reason}`,
    fix: `Serve the same card at ${quote(miss.url.pathname)}`,
  };
}

function fixForNoCard(given: URL, miss: Miss): string {
  if (miss.status === 401 || miss.status === 403) {
    return 'Let the card be read without credentials, or send ones that the server accepts with `--header`';
  }
  if (isServerError(miss)) return "Look for the cause in the server's log";
  const serve = `Serve the card as JSON at ${quote(miss.url.pathname)}, ahead of any catch-all route`;
  return given.pathname === '/' ? serve : `${serve}. If it is at the root, probe ${quote(given.origin)}`;
}

export function noCard(given: URL, misses: [Miss, ...Miss[]]): RunProblem {
  const subject = shownUrl(misses[0].url);
  const message = `No agent card is served: ${misses.map(({ reason }) => reason).join('; ')}`;
  return runProblem(PROBE_RULES['card-not-served'], {
    subject,
    path: subject,
    message,
    fix: fixForNoCard(given, misses[0]),
  });
}
