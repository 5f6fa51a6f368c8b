// A server that we start with a shell command, and end with all that it started.
import { type ChildProcess, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { once } from '../util/collections.js';
import { messageOf } from '../util/errors.js';
import { quote } from '../util/quote.js';
import { endGroup, type RunOptions, run, STOP_SIGNALS, WINDOWS } from './process.js';

/** The time to shut down in good order, which `docker run` needs in order to stop its container. */
const GRACE_MS = 2000;
/** The time for a failed command's last output to arrive. */
const DRAIN_MS = 100;
const BASH = '/bin/bash';
const OUTPUT_KEPT = 16_384;

export interface Service {
  /** Settles when it ends by itself, with the rest of a sentence: "exited with status 3". */
  ended: Promise<string>;
  /** The end of what it has printed, on both streams. */
  output(): string;
  stop(): Promise<void>;
}

/** The leader's group, and those that its descendants have made for themselves, as a detached child does. */
async function groupsBelow(leader: number): Promise<Set<number>> {
  // A slim container has no `ps`, and then the one group is all that is known.
  const listing = await run('ps', ['-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'pgid='], {}).catch(() => undefined);
  const rows = Array.from(String(listing?.stdout).matchAll(/(\d+) +(\d+) +(\d+)/g), (row) => row.slice(1).map(Number));
  const groups = new Set([leader]);
  for (const group of groups) {
    const members = new Set(rows.filter(([, , own]) => own === group).map(([pid]) => pid));
    for (const [, parent, own] of rows) if (own && members.has(parent)) groups.add(own);
  }
  return groups;
}

function groupsOf({ pid, exitCode }: ChildProcess): Iterable<number> | Promise<Iterable<number>> {
  if (pid === undefined) return [];
  if (!WINDOWS) return groupsBelow(pid);
  // Windows soon gives the id of an ended process to another.
  return exitCode === null ? [pid] : [];
}

/** cmd.exe knows a variable as `%NAME%`, so one command serves everywhere only if `$NAME` is filled in for it. */
export const withValues = (command: string, variables: Record<string, string>): string =>
  command.replace(/\$(?:\{(\w+)\}|(\w+))/g, (written, braced?: string, bare?: string) => {
    const name = braced ?? bare ?? '';
    return Object.hasOwn(variables, name) ? String(variables[name]) : written;
  });

export function startService(
  command: string,
  { cwd, env }: Pick<RunOptions, 'cwd' | 'env'>,
  variables: Record<string, string>,
): Service {
  const child = spawn(WINDOWS ? withValues(command, variables) : command, {
    cwd,
    env: { ...env, ...variables },
    // Bash is the shell of a workflow's steps, and `sh` may lack `source`.
    shell: existsSync(BASH) ? BASH : true,
    detached: !WINDOWS,
    windowsHide: true,
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      output = (output + text).slice(-OUTPUT_KEPT);
    });
  }
  const closed = new Promise<void>((resolve) => child.on('close', () => resolve()));
  const ended = new Promise<string>((resolve) => {
    child.on('error', (error) => resolve(`could not be started: ${quote(messageOf(error))}`));
    child.on('exit', (status, signal) => {
      const ending = signal ? `was ended by ${signal}` : `exited with status ${status}`;
      // A shell that succeeds may have left the server in the background, with our pipes.
      const drained = status === 0 ? closed : Promise.race([closed, delay(DRAIN_MS)]);
      void drained.then(() => resolve(ending));
    });
  });

  const kill = (): void => endGroup(child.pid);
  const onSignal = (signal: NodeJS.Signals): void => void stop().then(() => process.kill(process.pid, signal));
  const stop = once(async (): Promise<void> => {
    const groups = await groupsOf(child);
    for (const group of groups) endGroup(group, 'SIGTERM');
    await Promise.race([closed, delay(GRACE_MS, undefined, { ref: false })]);
    if (!WINDOWS) for (const group of groups) endGroup(group);
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
    process.off('exit', kill);
    for (const signal of STOP_SIGNALS) process.off(signal, onSignal);
  });
  // A group of its own does not get our Ctrl-C.
  for (const signal of STOP_SIGNALS) process.on(signal, onSignal);
  process.on('exit', kill);
  return { ended, output: () => output, stop };
}
