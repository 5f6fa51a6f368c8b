// Two processes that take turns at running the Action, as starting Node and loading it is most of a run's time.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const SCRIPT = fileURLToPath(new URL('github-warm-step.cjs', import.meta.url));
const SIZE = 2;

const started = new Set();
const idle = [];
const waiting = [];

function start() {
  const child = fork(SCRIPT, { env: { SystemRoot: process.env.SystemRoot }, execArgv: [] });
  started.add(child);
  return child;
}

const take = () => idle.pop() ?? (started.size < SIZE ? start() : new Promise((resolve) => waiting.push(resolve)));

/** Resolves to the exit status and the log. */
export async function runWarm(entry, env, clock) {
  const child = await take();
  const outcome = await new Promise((resolve, reject) => {
    child.removeAllListeners('exit').once('exit', (status) => reject(new Error(`The Action crashed with ${status}`)));
    child.once('message', resolve).send({ entry, env, clock });
  });
  if (waiting.length > 0) waiting.shift()(child);
  else idle.push(child);
  return outcome;
}

/** Waits for their end, as Windows removes no folder that a process is in. */
export function closeWarmPool() {
  const ended = [...started].flatMap((child) => (child.kill() ? once(child, 'exit') : []));
  started.clear();
  idle.length = 0;
  return Promise.all(ended);
}
