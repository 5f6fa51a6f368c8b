import { fstatSync, writeSync } from 'node:fs';
import { oneLine, withoutCommands } from '../core/report/log-safe.js';
import { EXIT } from './command.js';

export const PROGRAM = 'agent-card-guard';

const isTerminal = (stream: NodeJS.WriteStream): boolean => stream.isTTY === true && process.env.TERM !== 'dumb';

/** Opening `process.stdout` is a tenth of a short run's own time, and a file or a pipe can do without it. */
let direct = process.platform !== 'win32' && !fstatSync(1).isCharacterDevice();

export const wantsColour = (): boolean => !direct && !process.env.NO_COLOR && isTerminal(process.stdout);

function write(stream: NodeJS.WriteStream, text: string | Buffer): void {
  if (stream.listenerCount('error') === 0) {
    stream.on('error', ({ code, message }: NodeJS.ErrnoException) => {
      // A reader such as `head` has had enough, and the verdict stands.
      if (code === 'EPIPE' || stream === process.stderr) return;
      process.exitCode = EXIT.couldNotCheck;
      warn(`Could not write the output: ${message}`);
    });
  }
  stream.write(text);
}

/**
 * Writes to standard output, with workflow commands broken up. The caller adds the line break, and deals with
 * control characters in untrusted text: `quote`, `printable` or `oneLine` for text, `safeJson` for JSON.
 */
export function print(text: string): void {
  let rest = Buffer.from(withoutCommands(text));
  try {
    while (direct && rest.length > 0) rest = rest.subarray(writeSync(1, rest));
  } catch {
    // The stream waits for a full pipe, and reports any other fault.
    direct = false;
  }
  if (rest.length > 0) write(process.stdout, rest);
}

/** Writes a message, which may hold any text, to standard error. */
export function warn(message: string): void {
  const lines = message.trimEnd().split(/\r?\n/).map(oneLine);
  write(process.stderr, withoutCommands(`${PROGRAM}: ${lines.join('\n')}\n`));
}

const CLEAR_LINE = '\r\x1b[K';

/** Shows the work's current step on a terminal, and leaves no trace of it. */
export async function withProgress<T>(work: (progress: (step: string) => void) => Promise<T>): Promise<T> {
  let shown = false;
  try {
    return await work((step) => {
      if (!isTerminal(process.stderr)) return;
      shown = true;
      write(process.stderr, `${CLEAR_LINE}${oneLine(step).slice(0, (process.stderr.columns || 80) - 2)}…`);
    });
  } finally {
    if (shown) write(process.stderr, CLEAR_LINE);
  }
}
