// The agent under test: one that runs already, or one that is started for the run.
import { setTimeout as delay } from 'node:timers/promises';
import { redact } from '../../core/card/secrets.js';
import { bareHost, portOf } from '../../io/http/address.js';
import { type Conceal, concealer } from '../../io/http/conceal.js';
import { clientFor } from '../../io/http/get.js';
import { freePort, isListening } from '../../io/ports.js';
import { type Service, startService } from '../../io/service.js';
import { GuardError } from '../../util/errors.js';
import { plural, quote } from '../../util/quote.js';
import { findCard } from '../probe/find-card.js';
import { isOwnMachine } from '../probe/reach.js';

const POLL_MS = 40;
/** A port that is forwarded to a container can take a request before the agent is there to answer it. */
const FIRST_ATTEMPT_SECONDS = 5;
/** An agent's connections break a moment before we hear of its end. */
const LAST_BREATH_MS = 1000;
const LINES_SHOWN = 20;

export interface Launch {
  command: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** For an agent with a fixed port, or one that is mounted below a path. */
  url?: URL;
  headers: Record<string, string>;
  seconds: number;
}

function failure(cause: string, service: Service, conceal: Conceal): GuardError {
  const lines = redact(conceal(service.output()))
    .split(/\r?\n|\r/)
    .filter((line) => line.trim() !== '');
  const printed = lines.slice(-LINES_SHOWN).map((line) => `\n  ${quote(line, 300)}`);
  if (printed.length === 0) return new GuardError(`${cause}. It printed nothing`);
  return new GuardError(cause, `this last:${printed.join('')}`);
}

/** Why no card came in time. A refusal ends the wait too, for the probe to report. */
async function awaitCard(url: URL, { headers, seconds }: Launch, isAlive: () => boolean): Promise<string | undefined> {
  const start = performance.now();
  const elapsed = (): number => (performance.now() - start) / 1000;
  let reason: string | undefined;
  for (let spent = 0; spent < seconds && isAlive(); spent = elapsed()) {
    // Each attempt may take as long as all before it, for an agent that is slow to build its card.
    const timeoutSeconds = Math.min(seconds - spent, Math.max(spent, FIRST_ATTEMPT_SECONDS));
    const found = await findCard(url, clientFor(url, { headers, direct: isOwnMachine(url), timeoutSeconds }));
    if (!Array.isArray(found) || found.some(({ status }) => status === 401 || status === 403)) return undefined;
    // The last attempt may have had too little time to learn anything.
    if (reason === undefined || elapsed() < seconds) reason = found[0]?.reason;
    await delay(POLL_MS);
  }
  return reason ?? 'It ended';
}

/** Starts the agent, works with its URL once it serves a card, and ends it whatever happens. */
export async function withStartedAgent<T>(launch: Launch, work: (url: URL) => Promise<T>): Promise<T> {
  const { command, cwd, env, seconds } = launch;
  // By name, since an agent that binds to `localhost` may get either 127.0.0.1 or ::1.
  const url = launch.url ?? new URL(`http://localhost:${await freePort()}`);
  if (launch.url && isOwnMachine(url) && (await isListening(bareHost(url), portOf(url)))) {
    throw new GuardError(
      `Something listens at ${quote(url.origin)} already, and would be tested in place of the agent`,
    );
  }
  const service = startService(command, { cwd, env }, { PORT: String(portOf(url)) });
  const conceal = concealer(url, launch.headers);
  let alive = true;
  const death = (when: string): Promise<never> =>
    service.ended.then((ending) => {
      alive = false;
      throw failure(`The agent ${ending} ${when}`, service, conceal);
    });
  try {
    const lack = await Promise.race([death('before it served a card'), awaitCard(url, launch, () => alive)]);
    const hint = launch.url ? '' : '. If it does not listen on `$PORT`, give its URL too';
    if (lack)
      throw failure(`The agent served no card within ${plural(seconds, 'second')}. ${lack}${hint}`, service, conceal);
    const died = death('while it was being tested');
    const checked = work(url).finally(async () => {
      if (isOwnMachine(url) && !(await isListening(bareHost(url), portOf(url))))
        await Promise.race([died, delay(LAST_BREATH_MS, undefined, { ref: false })]);
    });
    return await Promise.race([died, checked]);
  } finally {
    await service.stop();
  }
}
